package dev.ferrule.maven;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.artifact.versioning.DefaultArtifactVersion;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.plugins.toolchain.jdk.ToolchainDiscoverer;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Shows, or makes, the changes that move a project's Java sources from LWJGL to Ferrule. */
@Mojo(name = "migrate", aggregator = true, requiresProject = false, requiresDependencyResolution = ResolutionScope.TEST)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class MigrateMojo extends AbstractMojo {
    private static final int JAVA = 25;

    /** Makes the changes. */
    @Parameter(property = "migrate.write")
    private boolean write;

    /** The folders of sources. */
    @Parameter(property = "migrate.sources", defaultValue = ".")
    private List<String> sources;

    /** The encoding of the sources. By default it is the project's, or else UTF-8. */
    @Parameter(property = "migrate.encoding", defaultValue = "${project.build.sourceEncoding}")
    private String encoding = "UTF-8";

    @Parameter(defaultValue = "${session}", readonly = true)
    private MavenSession session;

    @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
    private List<Artifact> ownJars;

    /** For Maven. */
    public MigrateMojo() {}

    @Override
    public void execute() throws MojoExecutionException, MojoFailureException {
        Stream<Artifact> libraries = ownJars.stream()
                .filter(jar -> jar.getGroupId().equals("dev.ferrule"))
                .filter(jar -> !jar.getArtifactId().matches("ferrule-(migrate|maven-plugin)"));
        Stream<Artifact> dependencies = session.getProjects().stream()
                .flatMap(project -> project.getArtifacts().stream())
                .filter(jar -> jar.getFile() != null && jar.getFile().isFile());
        List<String> command =
                new ArrayList<>(List.of(java(), "-Dferrule.underMaven=true", "-Dferrule.jars=" + path(libraries)));
        command.addAll(List.of("--class-path", path(ownJars.stream()), "dev.ferrule.migrate.Main"));
        command.addAll(List.of("--encoding", encoding, "--class-path", path(dependencies)));
        if (write) {
            command.add("--write");
        }
        command.addAll(sources);
        if (run(command) != 0) {
            throw new MojoFailureException("The migration is not complete. The lines above say why.");
        }
    }

    private int run(List<String> command) throws MojoExecutionException {
        try {
            return new ProcessBuilder(command)
                    .directory(new File(session.getExecutionRootDirectory()))
                    .inheritIO()
                    .start()
                    .waitFor();
        } catch (IOException | InterruptedException failure) {
            throw new MojoExecutionException("Cannot run " + command.get(0), failure);
        }
    }

    private static String path(Stream<Artifact> jars) {
        return jars.map(jar -> jar.getFile().getPath()).distinct().collect(joining(File.pathSeparator));
    }

    private static String java() throws MojoFailureException {
        return new ToolchainDiscoverer()
                .discoverToolchains().getToolchains().stream()
                        .filter(jdk ->
                                new DefaultArtifactVersion(jdk.getProvides().getProperty("version")).getMajorVersion()
                                        >= JAVA)
                        .map(jdk -> ((Xpp3Dom) jdk.getConfiguration())
                                .getChild("jdkHome")
                                .getValue())
                        .map(home -> Path.of(home, "bin", "java").toString())
                        .findFirst()
                        .orElseThrow(() -> new MojoFailureException("The migration tool needs JDK " + JAVA
                                + " or later, and none was found. Install one, and name its folder in JAVA25_HOME."));
    }
}
