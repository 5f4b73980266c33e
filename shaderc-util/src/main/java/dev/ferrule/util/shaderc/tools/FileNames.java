package dev.ferrule.util.shaderc.tools;

import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_anyhit_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_callable_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_closesthit_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_compute_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_fragment_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_geometry_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_intersection_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_mesh_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_miss_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_raygen_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_task_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_tess_control_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_tess_evaluation_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_default_vertex_shader;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_glsl_infer_from_source;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_source_language_glsl;
import static dev.ferrule.util.shaderc.Shaderc.shaderc_source_language_hlsl;

import java.util.Locale;

/** What a shader's file name says about it: {@code blur.frag}, {@code blur.frag.glsl} or {@code blur.frag.hlsl}. */
final class FileNames {
    private FileNames() {}

    static int language(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".hlsl")
                ? shaderc_source_language_hlsl
                : shaderc_source_language_glsl;
    }

    /** These are the kinds that a {@code #pragma shader_stage} overrides, as in {@code glslc}. */
    static int stage(String name) {
        String stem = name.toLowerCase(Locale.ROOT).replaceFirst("\\.[gh]lsl$", "");
        return switch (stem.substring(stem.lastIndexOf('.') + 1)) {
            case "vert" -> shaderc_glsl_default_vertex_shader;
            case "frag" -> shaderc_glsl_default_fragment_shader;
            case "comp" -> shaderc_glsl_default_compute_shader;
            case "geom" -> shaderc_glsl_default_geometry_shader;
            case "tesc" -> shaderc_glsl_default_tess_control_shader;
            case "tese" -> shaderc_glsl_default_tess_evaluation_shader;
            case "rgen" -> shaderc_glsl_default_raygen_shader;
            case "rahit" -> shaderc_glsl_default_anyhit_shader;
            case "rchit" -> shaderc_glsl_default_closesthit_shader;
            case "rmiss" -> shaderc_glsl_default_miss_shader;
            case "rint" -> shaderc_glsl_default_intersection_shader;
            case "rcall" -> shaderc_glsl_default_callable_shader;
            case "task" -> shaderc_glsl_default_task_shader;
            case "mesh" -> shaderc_glsl_default_mesh_shader;
            default -> shaderc_glsl_infer_from_source;
        };
    }
}
