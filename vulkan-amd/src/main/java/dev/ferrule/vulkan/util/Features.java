package dev.ferrule.vulkan.util;

import static dev.ferrule.system.MemoryStack.stackPush;
import static dev.ferrule.vulkan.KHRGetPhysicalDeviceProperties2.vkGetPhysicalDeviceFeatures2KHR;
import static dev.ferrule.vulkan.VK10.vkGetPhysicalDeviceFeatures;
import static dev.ferrule.vulkan.VK11.VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2;
import static dev.ferrule.vulkan.VK11.vkGetPhysicalDeviceFeatures2;
import static java.lang.invoke.MethodType.methodType;

import dev.ferrule.system.MemoryStack;
import dev.ferrule.system.Struct;
import dev.ferrule.vulkan.VkBaseInStructure;
import dev.ferrule.vulkan.VkDeviceCreateInfo;
import dev.ferrule.vulkan.VkPhysicalDevice;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures;
import dev.ferrule.vulkan.VkPhysicalDeviceFeatures2;
import dev.ferrule.vulkan.internal.Chains;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Enables feature structs and compares them with a device's. There are hundreds of them, with no common type but the
 * same shape, so they are read by reflection.
 */
final class Features {
    private Features() {}

    static void enable(VkDeviceCreateInfo info, Struct<?> features) {
        if (features instanceof VkPhysicalDeviceFeatures core) {
            info.pEnabledFeatures(core);
        } else if (features instanceof VkPhysicalDeviceFeatures2 head) {
            info.pNext(head);
        } else {
            chain(info, features);
        }
    }

    /** Names the features that are set in one struct, and that the device lacks. */
    static List<String> lacking(VkPhysicalDevice gpu, Struct<?> wanted) {
        try (MemoryStack stack = stackPush()) {
            VkPhysicalDeviceFeatures2 all =
                    VkPhysicalDeviceFeatures2.calloc(stack).sType$Default();
            if (wanted instanceof VkPhysicalDeviceFeatures2 head) {
                return lacking(gpu, head.features());
            }
            if (wanted instanceof VkPhysicalDeviceFeatures) {
                vkGetPhysicalDeviceFeatures(gpu, all.features());
                return onlyIn(wanted, all.features());
            }
            Struct<?> offered = blank(wanted.getClass());
            chain(all, offered);
            if (gpu.getCapabilities().Vulkan11) {
                vkGetPhysicalDeviceFeatures2(gpu, all);
            } else if (gpu.getCapabilities().VK_KHR_get_physical_device_properties2) {
                vkGetPhysicalDeviceFeatures2KHR(gpu, all);
            } else {
                return List.of();
            }
            return onlyIn(wanted, offered);
        }
    }

    /** The same for a whole description that Vulkan has refused. It loads every feature's class, so it is slow. */
    static List<String> lackingAnywhere(VkPhysicalDevice gpu, VkDeviceCreateInfo info) {
        List<String> names = new ArrayList<>();
        VkPhysicalDeviceFeatures core = info.pEnabledFeatures();
        if (core != null) {
            names.addAll(lacking(gpu, core));
        }
        long head = Chains.find(info.pNext(), VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_FEATURES_2);
        if (head != 0) {
            names.addAll(lacking(gpu, VkPhysicalDeviceFeatures2.create(head)));
        }
        for (Class<?> type : featureTypes()) {
            long address = Chains.find(
                    info.pNext(), VkBaseInStructure.nsType(blank(type).address()));
            if (address != 0) {
                names.addAll(lacking(gpu, view(type, address)));
            }
        }
        return names.stream().sorted().toList();
    }

    /** An alias extends the struct that it stands for, and so is left out. */
    private static List<Class<?>> featureTypes() {
        return Stream.of(VkPhysicalDeviceFeatures2.class.getMethods())
                .filter(method -> method.getName().equals("pNext") && method.getParameterCount() == 1)
                .<Class<?>>map(method -> method.getParameterTypes()[0])
                .filter(type -> type.getSuperclass() == Struct.class)
                .toList();
    }

    private static List<String> onlyIn(Struct<?> wanted, Struct<?> offered) {
        List<String> names = new ArrayList<>();
        for (Method member : offered.getClass().getMethods()) {
            boolean isFeature = member.getReturnType() == boolean.class
                    && member.getParameterCount() == 0
                    && !Modifier.isStatic(member.getModifiers());
            if (isFeature && isSet(member, wanted) && !isSet(member, offered)) {
                names.add(offered.getClass().getSimpleName() + "." + member.getName());
            }
        }
        return names.stream().sorted().toList();
    }

    private static boolean isSet(Method member, Struct<?> struct) {
        return (boolean) call(
                struct.getClass(),
                () -> MethodHandles.publicLookup().unreflect(member).invoke(struct));
    }

    private static Struct<?> blank(Class<?> type) {
        return (Struct<?>) call(
                type,
                () -> type.getMethod("sType$Default")
                        .invoke(type.getMethod("create").invoke(null)));
    }

    private static Struct<?> view(Class<?> type, long address) {
        return (Struct<?>) call(type, () -> type.getMethod("create", long.class).invoke(null, address));
    }

    /** Asking for a {@link Method} would load the parameter classes of every {@code pNext}. */
    private static void chain(Struct<?> head, Struct<?> link) {
        var _ = call(
                link.getClass(),
                () -> MethodHandles.publicLookup()
                        .findVirtual(head.getClass(), "pNext", methodType(head.getClass(), link.getClass()))
                        .invoke(head, link));
    }

    private interface Reflective {
        Object call() throws Throwable;
    }

    private static Object call(Class<?> type, Reflective call) {
        try {
            return call.call();
        } catch (NoSuchMethodException missing) {
            throw new IllegalArgumentException(
                    type.getSimpleName() + " is not a VkPhysicalDevice…Features struct. To pass it, fill in a"
                            + " VkDeviceCreateInfo and call createDevice(gpu, info).",
                    missing);
        } catch (RuntimeException | Error unchecked) {
            throw unchecked;
        } catch (Throwable checked) {
            throw new IllegalStateException("Cannot read a " + type.getSimpleName(), checked);
        }
    }
}
