package dev.ferrule.importer;

import dev.ferrule.generator.model.DescriptionException;
import dev.ferrule.importer.headers.HeaderImporter;
import dev.ferrule.importer.opencl.OpenClImporter;
import dev.ferrule.importer.vulkan.VulkanImporter;
import java.io.IOException;
import java.util.List;

/** The importer's command line. The first argument chooses the kind of input. */
public final class Main {
    private static final String USAGE = """
            Usage:
              headers SOURCE_AND_VERSION API_DIR [-IDIR] [-DMACRO] HEADER_OR_FOLDER...
              opencl CL_XML API_DIR
              vulkan VK_XML VIDEO_XML API_DIR
            """;

    private Main() {}

    public static void main(String[] args) {
        try {
            run(List.of(args));
        } catch (ImportException | DescriptionException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        } catch (IOException failure) {
            System.err.println("The import failed: " + failure);
            System.exit(1);
        }
    }

    static void run(List<String> args) throws IOException {
        if (args.isEmpty()) {
            throw new ImportException(USAGE);
        }
        switch (args.getFirst()) {
            case "headers" -> HeaderImporter.run(args.subList(1, args.size()));
            case "opencl" -> OpenClImporter.run(args.subList(1, args.size()));
            case "vulkan" -> VulkanImporter.run(args.subList(1, args.size()));
            default -> throw new ImportException("Unknown command " + args.getFirst() + ".\n" + USAGE);
        }
    }
}
