package dev.ferrule.opencl;

import static dev.ferrule.opencl.CL20.*;
import static dev.ferrule.opencl.KHRDepthImages.CL_DEPTH;
import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.system.MemoryUtil.memAddress;

import dev.ferrule.PointerBuffer;
import dev.ferrule.internal.binding.Ownership;
import dev.ferrule.system.MemoryStack;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Works out how much host memory a rectangle or an image touches, since those calls take no size. What cannot be
 * worked out, such as a vendor's format or a wrong handle, is left for the driver to judge.
 */
final class HostMemory {
    private static final int FILL_COLOR_BYTES = 16;

    private HostMemory() {}

    static void checkRect(
            @Nullable PointerBuffer origin,
            @Nullable PointerBuffer region,
            long rowPitch,
            long slicePitch,
            long bytes) {
        if (origin != null && region != null && isTriple(origin) && isTriple(region)) {
            long row = rowPitch != 0 ? rowPitch : at(region, 0);
            long slice = slicePitch != 0 ? slicePitch : times(row, at(region, 1));
            long start = plus(plus(times(at(origin, 2), slice), times(at(origin, 1), row)), at(origin, 0));
            require("ptr", plus(start, extent(at(region, 0), at(region, 1), at(region, 2), row, slice)), bytes);
        }
    }

    static void checkImage(long image, @Nullable PointerBuffer region, long rowPitch, long slicePitch, long bytes) {
        if (region != null && isTriple(region)) {
            require("ptr", imageExtent(image, region, rowPitch, slicePitch), bytes);
        }
    }

    static void checkFillColor(long image, long bytes) {
        if (bytes < FILL_COLOR_BYTES) {
            try (MemoryStack stack = stackPush()) {
                IntBuffer format = stack.callocInt(2);
                if (clGetImageInfo(image, CL_IMAGE_FORMAT, format, null) == CL_SUCCESS && format.get(0) != CL_DEPTH) {
                    throw new IllegalArgumentException("fill_color has " + bytes
                            + " bytes, but the driver reads 16. Give four components, whatever the image's format.");
                }
            }
        }
    }

    /** The driver only reads {@code host_ptr}, unless it is to be the storage of an object that kernels can write. */
    static void checkShared(long flags, @Nullable Object hostPointer) {
        if ((flags & (CL_MEM_USE_HOST_PTR | CL_MEM_READ_ONLY)) == CL_MEM_USE_HOST_PTR
                && hostPointer instanceof Buffer buffer
                && buffer.isReadOnly()) {
            throw new UnsupportedOperationException("host_ptr is read-only, but kernels could write to it."
                    + " Add CL_MEM_READ_ONLY, or use CL_MEM_COPY_HOST_PTR.");
        }
    }

    static void checkNewImage(
            long flags,
            @Nullable Object pixels,
            @Nullable CLImageFormat format,
            @Nullable CLImageDesc image,
            long bytes) {
        if (image == null) {
            return;
        }
        long width = image.image_width();
        long row = image.image_row_pitch();
        long slice = image.image_slice_pitch();
        switch (image.image_type()) {
            case CL_MEM_OBJECT_IMAGE1D -> checkNewImage(flags, pixels, format, width, 1, 1, row, 0, bytes);
            case CL_MEM_OBJECT_IMAGE1D_ARRAY ->
                checkNewImage(flags, pixels, format, width, 1, image.image_array_size(), row, slice, bytes);
            case CL_MEM_OBJECT_IMAGE2D ->
                checkNewImage(flags, pixels, format, width, image.image_height(), 1, row, 0, bytes);
            case CL_MEM_OBJECT_IMAGE2D_ARRAY ->
                checkNewImage(
                        flags,
                        pixels,
                        format,
                        width,
                        image.image_height(),
                        image.image_array_size(),
                        row,
                        slice,
                        bytes);
            case CL_MEM_OBJECT_IMAGE3D ->
                checkNewImage(
                        flags, pixels, format, width, image.image_height(), image.image_depth(), row, slice, bytes);
            default -> {}
        }
    }

    static void checkNewImage(
            long flags,
            @Nullable Object pixels,
            @Nullable CLImageFormat format,
            long width,
            long height,
            long depth,
            long rowPitch,
            long slicePitch,
            long bytes) {
        checkShared(flags, pixels);
        if (pixels != null && format != null && (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_COPY_HOST_PTR)) != 0) {
            require("host_ptr", extent(times(width, pixelBytes(format)), height, depth, rowPitch, slicePitch), bytes);
        }
    }

    /** Sizes the result of {@code clEnqueueMapImage}, given as an empty buffer at the mapped address. */
    static @Nullable ByteBuffer mappedImage(
            long queue,
            long image,
            @Nullable ByteBuffer start,
            PointerBuffer region,
            PointerBuffer rowPitch,
            @Nullable PointerBuffer slicePitch,
            @Nullable ByteBuffer oldBuffer) {
        if (start == null) {
            return null;
        }
        long bytes = imageExtent(image, region, at(rowPitch, 0), slicePitch == null ? 0 : at(slicePitch, 0));
        if (bytes > Integer.MAX_VALUE) {
            clEnqueueUnmapMemObject(queue, image, start, null, null);
            throw new IllegalArgumentException(
                    "The region spans " + bytes + " bytes, and a ByteBuffer holds 2 GiB. Map it in parts.");
        }
        long address = memAddress(start);
        return Ownership.reuse(oldBuffer, Ownership.lentBytes(Mappings.ownerOf(image, address), address, bytes));
    }

    static long imageExtent(long image, PointerBuffer region, long rowPitch, long slicePitch) {
        try (MemoryStack stack = stackPush()) {
            PointerBuffer pixelBytes = stack.callocPointer(1);
            IntBuffer type = stack.callocInt(1);
            if (clGetImageInfo(image, CL_IMAGE_ELEMENT_SIZE, pixelBytes, null) != CL_SUCCESS
                    || clGetMemObjectInfo(image, CL_MEM_TYPE, type, null) != CL_SUCCESS) {
                return 0;
            }
            long rowBytes = times(at(region, 0), pixelBytes.get(0));
            return type.get(0) == CL_MEM_OBJECT_IMAGE1D_ARRAY
                    ? extent(rowBytes, 1, at(region, 1), rowPitch, slicePitch)
                    : extent(rowBytes, at(region, 1), at(region, 2), rowPitch, slicePitch);
        }
    }

    /** The distance from a box's first byte to just past its last. A pitch of 0 means tightly packed. */
    private static long extent(long rowBytes, long rows, long slices, long rowPitch, long slicePitch) {
        if (rowBytes == 0 || rows == 0 || slices == 0) {
            return 0;
        }
        long row = rowPitch != 0 ? rowPitch : rowBytes;
        long slice = slicePitch != 0 ? slicePitch : times(row, rows);
        return plus(plus(times(slices - 1, slice), times(rows - 1, row)), rowBytes);
    }

    /** Returns 0 for a format that the core does not define. */
    private static int pixelBytes(CLImageFormat format) {
        int channels = switch (format.image_channel_order()) {
            case CL_R, CL_A, CL_INTENSITY, CL_LUMINANCE, CL_DEPTH, CL_Rx -> 1;
            case CL_RG, CL_RA, CL_RGx -> 2;
            case CL_RGB, CL_sRGB, CL_RGBx -> 3;
            case CL_RGBA, CL_BGRA, CL_ARGB, CL_ABGR, CL_sRGBA, CL_sBGRA, CL_sRGBx -> 4;
            default -> 0;
        };
        return switch (format.image_channel_data_type()) {
            case CL_SNORM_INT8, CL_UNORM_INT8, CL_SIGNED_INT8, CL_UNSIGNED_INT8 -> channels;
            case CL_SNORM_INT16, CL_UNORM_INT16, CL_SIGNED_INT16, CL_UNSIGNED_INT16, CL_HALF_FLOAT -> 2 * channels;
            case CL_SIGNED_INT32, CL_UNSIGNED_INT32, CL_FLOAT -> 4 * channels;
            case CL_UNORM_SHORT_565, CL_UNORM_SHORT_555 -> 2;
            case CL_UNORM_INT_101010, CL21.CL_UNORM_INT_101010_2 -> 4;
            default -> 0;
        };
    }

    private static void require(String parameter, long needed, long bytes) {
        if (bytes < needed) {
            throw new IllegalArgumentException(parameter + " has " + bytes + " bytes remaining, but the region spans "
                    + (needed == Long.MAX_VALUE ? "more than any buffer" : needed)
                    + ". Pass more memory, or correct the sizes and pitches.");
        }
    }

    /** The generated checks refuse anything else, with their own message. */
    private static boolean isTriple(PointerBuffer values) {
        return values.remaining() >= 3;
    }

    private static long at(PointerBuffer values, int index) {
        return values.get(values.position() + index);
    }

    // Sizes are unsigned. These two stop at Long.MAX_VALUE, so that an overflow cannot pass for a small size.

    private static long times(long a, long b) {
        return Math.unsignedMultiplyHigh(a, b) != 0 || a * b < 0 ? Long.MAX_VALUE : a * b;
    }

    private static long plus(long a, long b) {
        return (a | b | (a + b)) < 0 ? Long.MAX_VALUE : a + b;
    }
}
