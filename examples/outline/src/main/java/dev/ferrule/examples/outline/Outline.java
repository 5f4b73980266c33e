package dev.ferrule.examples.outline;

import static dev.ferrule.llvm.ClangIndex.CXTranslationUnit_KeepGoing;

import dev.ferrule.llvm.util.CompilationDatabase;
import dev.ferrule.llvm.util.CompileCommand;
import dev.ferrule.llvm.util.Diagnostic;
import dev.ferrule.llvm.util.LLVMException;
import dev.ferrule.llvm.util.TranslationUnit;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;

/** Prints the declarations of each source file and header of a project, given its compile_commands.json. */
public final class Outline {
    private Outline() {}

    public static void main(String[] args) {
        System.exit(run(List.of(args), System.out, System.err));
    }

    static int run(List<String> args, PrintStream out, PrintStream err) {
        if (args.size() != 1) {
            err.println("Usage: Outline BUILD_FOLDER, or the path of its compile_commands.json");
            return 2;
        }
        try {
            List<CompileCommand> commands = CompilationDatabase.read(Path.of(args.getFirst()));
            if (commands.isEmpty()) {
                throw new IOException("The compilation database of " + args.getFirst() + " lists no files.");
            }
            Declarations declarations = new Declarations();
            boolean clean = true;
            for (CompileCommand command : commands) {
                clean &= collect(command, declarations, err);
            }
            declarations.print(out);
            return clean ? 0 : 1;
        } catch (InvalidPathException failure) {
            err.println(failure.getMessage() + ". If the name is not ASCII, run Java in a UTF-8 locale.");
            return 1;
        } catch (IOException | IllegalStateException | UnsatisfiedLinkError failure) {
            err.println(failure.getMessage());
            return 1;
        }
    }

    /** One bad file does not stop the others, and a file with errors is outlined as far as Clang understood it. */
    private static boolean collect(CompileCommand command, Declarations declarations, PrintStream err) {
        // No warnings, since the project may have made them errors.
        try (TranslationUnit unit = TranslationUnit.parse(command, List.of("-w"), CXTranslationUnit_KeepGoing)) {
            declarations.addChildren(unit.cursor(), 0);
            List<Diagnostic> errors =
                    unit.diagnostics().stream().filter(Diagnostic::isError).toList();
            errors.forEach(err::println);
            return errors.isEmpty();
        } catch (IOException | LLVMException failure) {
            err.println(failure.getMessage());
            return false;
        }
    }
}
