package dev.ferrule.migrate;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.Closeable;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Runs the compiler's front end on text in memory, with both libraries on its class path. */
final class Javac implements Closeable {
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-nowarn",
            "--enable-preview",
            "--source=" + Runtime.version().feature(),
            // The program's other libraries are usually absent, so errors must not stop the analysis.
            "--should-stop=ifError=FLOW",
            "-Xmaxerrs",
            String.valueOf(Integer.MAX_VALUE));

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager fileManager = compiler.getStandardFileManager(null, Locale.ROOT, null);

    Javac(Libraries libraries, List<Path> classPath) throws IOException {
        fileManager.setLocationFromPaths(
                StandardLocation.CLASS_PATH,
                Stream.concat(libraries.jars().stream(), classPath.stream()).toList());
        fileManager.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    }

    /** Builds the syntax trees. There must be at least one file. */
    Program parse(List<SourceFile> files) throws IOException {
        List<Program.Problem> problems = new ArrayList<>();
        DiagnosticListener<JavaFileObject> listener = diagnostic -> {
            if (diagnostic.getKind() == Diagnostic.Kind.ERROR && diagnostic.getSource() instanceof Input input) {
                problems.add(new Program.Problem(
                        input.file.path(),
                        diagnostic.getLineNumber(),
                        diagnostic.getStartPosition(),
                        diagnostic.getEndPosition(),
                        diagnostic.getCode(),
                        diagnostic.getMessage(Locale.ROOT)));
            }
        };
        List<Input> inputs = files.stream().map(Input::new).toList();
        var task = (JavacTask) compiler.getTask(Writer.nullWriter(), fileManager, listener, OPTIONS, null, inputs);

        List<Unit> units = new ArrayList<>();
        Iterator<SourceFile> file = files.iterator();
        for (CompilationUnitTree tree : task.parse()) {
            units.add(new Unit(file.next(), tree, Trees.instance(task)));
        }
        return new Program(task, units, problems);
    }

    /** Builds the syntax trees, and resolves the names and types in them. */
    Program analyze(List<SourceFile> files) throws IOException {
        Program program = parse(files);
        program.task().analyze();
        return program;
    }

    @Override
    public void close() throws IOException {
        fileManager.close();
    }

    private static final class Input extends SimpleJavaFileObject {
        private final SourceFile file;

        Input(SourceFile file) {
            URI location = file.path().toUri();
            super(location, Kind.SOURCE);
            this.file = file;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            // javac refuses a byte order mark. A space in its place keeps every offset.
            return file.text().startsWith("\uFEFF") ? " " + file.text().substring(1) : file.text();
        }
    }
}
