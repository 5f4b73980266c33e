package dev.ferrule.migrate;

import java.nio.file.Path;

/** A source file's text exactly as saved, line ends and byte order mark included. */
record SourceFile(Path path, String text) {
    boolean isModuleInfo() {
        return path.endsWith("module-info.java");
    }

    String lineEnd() {
        if (text.contains("\r\n")) {
            return "\r\n";
        }
        return text.contains("\r") && !text.contains("\n") ? "\r" : "\n";
    }
}
