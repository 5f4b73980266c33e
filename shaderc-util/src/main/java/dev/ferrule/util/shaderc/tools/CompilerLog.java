package dev.ferrule.util.shaderc.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text that shaderc reports, taken apart into messages. */
record CompilerLog(List<ShaderMessage> errors, List<ShaderMessage> warnings) {
    private static final Pattern MESSAGE =
            Pattern.compile("(.*?)(?::(\\d{1,9}))?: (error|warning): (.*)", Pattern.DOTALL);

    /** An empty token, and what glslang appends to an include error that already names the file. */
    private static final Pattern NOISE = Pattern.compile("^'' :| for header name: .*");

    /**
     * @param mainFile the file to blame for text that names none
     * @param fileOfLabel turns the label that shaderc was given back into the file's name
     */
    static CompilerLog parse(String log, boolean failed, String mainFile, UnaryOperator<String> fileOfLabel) {
        List<ShaderMessage> errors = new ArrayList<>();
        List<ShaderMessage> warnings = new ArrayList<>();
        List<String> unplaced = new ArrayList<>();
        for (String line : log.lines().filter(line -> !line.isBlank()).toList()) {
            Matcher message = MESSAGE.matcher(line);
            if (message.matches()) {
                int number = message.group(2) == null ? 0 : Integer.parseInt(message.group(2));
                String file = fileOfLabel.apply(message.group(1));
                (message.group(3).equals("error") ? errors : warnings)
                        .add(new ShaderMessage(
                                file,
                                number,
                                NOISE.matcher(message.group(4)).replaceAll("").strip()));
            } else {
                unplaced.add(line.strip());
            }
        }
        if (!unplaced.isEmpty()) {
            (failed ? errors : warnings).add(new ShaderMessage(mainFile, 0, String.join(" ", unplaced)));
        }
        if (failed && errors.isEmpty()) {
            errors.add(new ShaderMessage(mainFile, 0, "shaderc failed and gave no reason."));
        }
        return new CompilerLog(errors, warnings);
    }
}
