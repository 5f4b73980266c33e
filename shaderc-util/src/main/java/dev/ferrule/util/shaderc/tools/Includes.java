package dev.ferrule.util.shaderc.tools;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Finds the files that one compilation includes. Each is read once, so that every pass sees the same text. */
final class Includes {
    static final int MAX_DEPTH = 200;

    /** Why an {@code #include} cannot be served. shaderc adds the file and line. */
    static final class Refusal extends Exception {
        private static final long serialVersionUID = 1;

        final String reason;

        Refusal(String reason) {
            this.reason = reason.replaceAll("\\p{Cntrl}", " ");
        }
    }

    private record Request(String name, boolean quoted, String includer) {}

    private final List<Path> folders;
    private final @Nullable IncludeResolver resolver;
    private final Map<Request, Source> answered = new HashMap<>();
    private final Map<Path, Source> files = new HashMap<>();

    /** The main source, then each file that is being included from the one before. */
    private final List<Source> open = new ArrayList<>();

    private long lengthInThisPass;
    private @Nullable Refusal overLimit;

    Includes(Source main, List<Path> folders, @Nullable IncludeResolver resolver) {
        this.folders = folders;
        this.resolver = resolver;
        open.add(main);
    }

    void startPass() {
        lengthInThisPass = open.getFirst().text().length();
    }

    /** Drops the errors that follow from a limit, which every file still open then repeats. */
    List<ShaderMessage> upToTheLimit(List<ShaderMessage> errors) {
        for (int i = 0; overLimit != null && i < errors.size(); i++) {
            if (errors.get(i).text().contains(overLimit.reason)) {
                return errors.subList(0, i + 1);
            }
        }
        return errors;
    }

    /** Serves one request. {@code depth} is 1 for an {@code #include} in the main source. */
    Source enter(String name, boolean quoted, int depth) throws Refusal {
        if (overLimit != null) {
            // glslang carries on after an error, and a file that includes itself twice would never finish.
            throw overLimit;
        }
        open.subList(depth, open.size()).clear();
        Source includer = open.getLast();
        Request request = new Request(name, quoted, includer.name());
        Source source = answered.get(request);
        if (source == null) {
            source = find(request, includer);
            answered.put(request, source);
        }
        open.add(source);
        lengthInThisPass += source.text().length();
        // A cycle is legal while include guards end it, so only the depth can tell.
        if (depth > MAX_DEPTH) {
            overLimit = new Refusal(whyTooDeep());
        } else if (lengthInThisPass > Source.MAX_LENGTH) {
            overLimit = new Refusal("The includes add up to more than the limit of " + Source.MAX_MEBIBYTES + " MiB.");
        }
        if (overLimit != null) {
            throw overLimit;
        }
        return source;
    }

    private Source find(Request request, Source includer) throws Refusal {
        List<Path> tried = new ArrayList<>();
        try {
            if (request.quoted() && includer.path() != null) {
                tried.add(includer.path().resolveSibling(request.name()));
            }
            folders.forEach(folder -> tried.add(folder.resolve(request.name())));
            for (Path candidate : tried) {
                if (Files.isRegularFile(candidate)) {
                    return read(candidate);
                }
            }
            String text = resolver == null ? null : resolver.resolve(request.name(), includer.name());
            if (text != null) {
                return new Source(request.name(), text, null);
            }
        } catch (IOException | InvalidPathException unreadable) {
            throw new Refusal("Cannot read " + request.name() + ": " + unreadable);
        } catch (ShaderException unusable) {
            throw new Refusal(unusable.errors().getFirst().toString());
        }
        throw new Refusal(whyNotFound(request.name(), tried));
    }

    /** A file keeps the name that it was first reached by, however {@code ..} leads back to its folder. */
    private Source read(Path file) throws IOException {
        Path real = file.toAbsolutePath().resolveSibling("").toRealPath().resolve(file.getFileName());
        Source source = files.get(real);
        if (source == null) {
            source = Source.read(file);
            files.put(real, source);
        }
        return source;
    }

    private String whyNotFound(String name, List<Path> tried) {
        List<String> places = new ArrayList<>(tried.stream().map(Path::toString).toList());
        if (resolver != null) {
            places.add("the include resolver");
        }
        return places.isEmpty()
                ? "Cannot find " + name + ": the compiler has no include folder and no include resolver."
                : "Cannot find " + name + ". Tried " + String.join(", ", places) + ".";
    }

    private String whyTooDeep() {
        List<String> names = open.stream().map(Source::name).toList();
        int start = names.subList(0, names.size() - 1).lastIndexOf(names.getLast());
        return start < 0
                ? "Includes are nested more than " + MAX_DEPTH + " deep."
                : "Include cycle: " + String.join(" -> ", names.subList(start, names.size()))
                        + ". Remove one #include, or add #ifndef guards (glslang ignores #pragma once).";
    }
}
