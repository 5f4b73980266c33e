package dev.ferrule.vulkan.profiler;

/** What a profiler that is switched off hands out. */
enum UntimedScope implements FrameProfiler.Scope {
    INSTANCE;

    @Override
    public void close() {}
}
