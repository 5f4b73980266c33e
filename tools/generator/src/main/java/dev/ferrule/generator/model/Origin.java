package dev.ferrule.generator.model;

/** The place where something was written. */
public record Origin(String file, int line) {
    /** For what an importer builds in memory. */
    public static final Origin NOWHERE = new Origin("(imported)", 0);

    public DescriptionException error(String problem) {
        return new DescriptionException(this + ": " + problem);
    }

    /** The file's name without its extension. */
    public String stem() {
        int dot = file.lastIndexOf('.');
        return dot < 0 ? file : file.substring(0, dot);
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }
}
