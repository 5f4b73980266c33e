package dev.ferrule.migrate;

import java.io.IOException;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;

/** The {@code migrate} command. */
public final class Main {
    private static final int DONE = 0;
    private static final int FILES_SKIPPED = 1;
    private static final int CANNOT_START = 2;

    // javac recurses once for each link of a call chain or term of a sum.
    private static final long STACK_BYTES = 512L << 20;

    private Main() {}

    /** Runs the command and exits with its status. */
    public static void main(String[] args) throws ExecutionException, InterruptedException {
        var command = new FutureTask<>(() -> run(List.of(args), System.out, System.err));
        Thread.ofPlatform().stackSize(STACK_BYTES).start(command);
        System.exit(command.get());
    }

    static int run(List<String> args, PrintStream out, PrintStream err) throws IOException {
        if (args.contains("--help") || args.contains("-h")) {
            out.print(Options.USAGE);
            return DONE;
        }
        try {
            return migrate(Options.parse(args), out);
        } catch (UsageException problem) {
            err.println("migrate: " + problem.getMessage());
            return CANNOT_START;
        }
    }

    private static int migrate(Options options, PrintStream out) throws IOException {
        Libraries libraries = Libraries.ofThisProcess();
        List<Note> skipped = new ArrayList<>();
        var disk = new SourceTree(options.encoding(), skipped::add);
        List<SourceFile> files = disk.read(options.paths());

        Outcome outcome;
        try (var javac = new Javac(libraries, options.classPath())) {
            outcome = new Migration(javac, libraries).run(SourceSets.of(files, javac, skipped::add));
        }

        List<Change> shown = new ArrayList<>();
        for (Change change : outcome.changes()) {
            if (!options.write()) {
                out.writeBytes(change.unifiedDiff().getBytes(options.encoding()));
                shown.add(change);
            } else if (disk.write(change)) {
                shown.add(change);
            }
        }
        new Report(out, libraries).print(outcome, shown, skipped, options.write());
        return skipped.isEmpty() ? DONE : FILES_SKIPPED;
    }
}
