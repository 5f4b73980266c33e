package dev.ferrule.migrate;

/** How the user started the tool, which decides how its hints spell an option. */
enum Caller {
    COMMAND_LINE("--write", "--encoding", "give their jars in --class-path"),
    MAVEN("-Dmigrate.write", "-Dmigrate.encoding=NAME", "make their jars dependencies in the POM");

    static final Caller CURRENT = Boolean.getBoolean("ferrule.underMaven") ? MAVEN : COMMAND_LINE;

    final String writeOption;
    final String encodingOption;
    final String librariesRemedy;

    Caller(String writeOption, String encodingOption, String librariesRemedy) {
        this.writeOption = writeOption;
        this.encodingOption = encodingOption;
        this.librariesRemedy = librariesRemedy;
    }
}
