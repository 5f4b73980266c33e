package dev.ferrule.generator.resolve;

/** A top-level Java class. */
public record ClassName(String packageName, String simpleName) {
    public String qualified() {
        return packageName + "." + simpleName;
    }

    /** The interface that goes with a callback class. */
    public ClassName callbackInterface() {
        return new ClassName(packageName, simpleName + "I");
    }

    @Override
    public String toString() {
        return simpleName;
    }
}
