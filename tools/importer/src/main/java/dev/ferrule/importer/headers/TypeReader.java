package dev.ferrule.importer.headers;

import static dev.ferrule.llvm.ClangIndex.CXCursor_ParmDecl;
import static dev.ferrule.llvm.ClangIndex.CXType_Bool;
import static dev.ferrule.llvm.ClangIndex.CXType_Char_S;
import static dev.ferrule.llvm.ClangIndex.CXType_Char_U;
import static dev.ferrule.llvm.ClangIndex.CXType_ConstantArray;
import static dev.ferrule.llvm.ClangIndex.CXType_Double;
import static dev.ferrule.llvm.ClangIndex.CXType_Elaborated;
import static dev.ferrule.llvm.ClangIndex.CXType_Enum;
import static dev.ferrule.llvm.ClangIndex.CXType_Float;
import static dev.ferrule.llvm.ClangIndex.CXType_FunctionNoProto;
import static dev.ferrule.llvm.ClangIndex.CXType_FunctionProto;
import static dev.ferrule.llvm.ClangIndex.CXType_IncompleteArray;
import static dev.ferrule.llvm.ClangIndex.CXType_Int;
import static dev.ferrule.llvm.ClangIndex.CXType_Long;
import static dev.ferrule.llvm.ClangIndex.CXType_LongLong;
import static dev.ferrule.llvm.ClangIndex.CXType_Pointer;
import static dev.ferrule.llvm.ClangIndex.CXType_Record;
import static dev.ferrule.llvm.ClangIndex.CXType_SChar;
import static dev.ferrule.llvm.ClangIndex.CXType_Short;
import static dev.ferrule.llvm.ClangIndex.CXType_Typedef;
import static dev.ferrule.llvm.ClangIndex.CXType_UChar;
import static dev.ferrule.llvm.ClangIndex.CXType_UInt;
import static dev.ferrule.llvm.ClangIndex.CXType_ULong;
import static dev.ferrule.llvm.ClangIndex.CXType_ULongLong;
import static dev.ferrule.llvm.ClangIndex.CXType_UShort;
import static dev.ferrule.llvm.ClangIndex.CXType_VariableArray;
import static dev.ferrule.llvm.ClangIndex.CXType_Void;
import static dev.ferrule.llvm.ClangIndex.clang_getArgType;
import static java.util.Map.entry;

import dev.ferrule.generator.model.Attributes;
import dev.ferrule.generator.model.CType;
import dev.ferrule.generator.model.Decl;
import dev.ferrule.generator.model.Field;
import dev.ferrule.llvm.ClangIndex;
import dev.ferrule.llvm.util.Cursor;
import dev.ferrule.llvm.util.Type;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Spells Clang's types as a description does, keeping the names that make them portable. */
final class TypeReader {
    private static final Map<Integer, String> BUILTINS = Map.ofEntries(
            entry(CXType_Void, "void"),
            entry(CXType_Bool, "bool"),
            entry(CXType_Char_S, "char"),
            entry(CXType_Char_U, "char"),
            entry(CXType_SChar, "signed char"),
            entry(CXType_UChar, "unsigned char"),
            entry(CXType_Short, "short"),
            entry(CXType_UShort, "unsigned short"),
            entry(CXType_Int, "int"),
            entry(CXType_UInt, "unsigned int"),
            entry(CXType_Long, "long"),
            entry(CXType_ULong, "unsigned long"),
            entry(CXType_LongLong, "long long"),
            entry(CXType_ULongLong, "unsigned long long"),
            entry(CXType_Float, "float"),
            entry(CXType_Double, "double"));

    private static final Pattern PORTABLE = Pattern.compile("(u?int(8|16|32|64|ptr)|s?size|ptrdiff)_t");
    private static final Pattern PLATFORM_BOUND = Pattern.compile("va_list|wchar_t|wint_t|u?int_fast\\d+_t");
    /** These are {@code long} on Linux, but 64 bits wide on Windows too. */
    private static final Map<String, String> WIDE =
            Map.of("time_t", "int64_t", "intmax_t", "int64_t", "uintmax_t", "uint64_t");

    private final Headers headers;
    private final TagNames tagNames;
    private final Set<String> skipped = new HashSet<>();

    /**
     * Where a type is written.
     *
     * @param declaration has the parameter names of a function pointer as its children
     * @param path the name to give a function pointer that has none
     * @param needs collects the callbacks and opaque types that must be declared for it
     */
    record Site(Cursor declaration, String path, List<Decl> needs) {
        Site inside(Cursor child, String name) {
            return new Site(child, path + "_" + name, needs);
        }
    }

    TypeReader(Headers headers, TagNames tagNames) {
        this.headers = headers;
        this.tagNames = tagNames;
    }

    /** Makes whatever holds this type by value unsupported too. */
    void markSkipped(String name) {
        skipped.add(name);
    }

    /** The type of a member, parameter or result. */
    CType value(Type type, Site site) {
        Type held = type.canonical();
        while (held.kind() == CXType_ConstantArray) {
            held = held.getType(ClangIndex::clang_getArrayElementType);
        }
        if (held.kind() == CXType_Record) {
            Cursor record = held.getCursor(ClangIndex::clang_getTypeDeclaration);
            if (!isDefinedHere(record)
                    || tagNames.of(record).filter(skipped::contains).isPresent()) {
                throw new Unsupported("it holds " + type.spelling() + " by value, which is not imported");
            }
        }
        return spell(type, site);
    }

    CType spell(Type type, Site site) {
        boolean constant = type.get(ClangIndex::clang_isConstQualifiedType);
        return switch (type.kind()) {
            case CXType_Elaborated ->
                qualified(spell(type.getType(ClangIndex::clang_Type_getNamedType), site), constant);
            case CXType_Typedef ->
                qualified(typedef(type.getCursor(ClangIndex::clang_getTypeDeclaration), site), constant);
            case CXType_Record, CXType_Enum ->
                qualified(tag(type.getCursor(ClangIndex::clang_getTypeDeclaration), site), constant);
            case CXType_Pointer -> {
                Type target = type.getType(ClangIndex::clang_getPointeeType);
                // A callback's name already stands for the pointer.
                yield isFunction(target) ? spell(target, site) : new CType.Pointer(spell(target, site), constant);
            }
            case CXType_ConstantArray ->
                new CType.Array(
                        spell(type.getType(ClangIndex::clang_getArrayElementType), site),
                        Long.toString(type.get(ClangIndex::clang_getArraySize)));
            case CXType_FunctionProto, CXType_FunctionNoProto -> {
                site.needs()
                        .add(new Decl.Callback(
                                site.path(), result(type, site), parameters(type, site), Attributes.NONE));
                yield CType.named(site.path());
            }
            default -> {
                String builtin = BUILTINS.get(type.kind());
                if (builtin == null) {
                    throw new Unsupported("a description cannot express the type " + type.spelling());
                }
                yield new CType.Named(builtin, constant);
            }
        };
    }

    CType result(Type function, Site site) {
        return value(function.getType(ClangIndex::clang_getResultType), site.inside(site.declaration(), "result"));
    }

    List<Field> parameters(Type function, Site site) {
        if (function.canonical().kind() == CXType_FunctionProto
                && function.get(ClangIndex::clang_isFunctionTypeVariadic)) {
            throw new Unsupported("it takes a variable number of arguments");
        }
        int count = function.get(ClangIndex::clang_getNumArgTypes);
        List<Cursor> written = site.declaration()
                .children()
                .filter(child -> child.kind() == CXCursor_ParmDecl)
                .toList();
        // Those of a returned function pointer come first, and a typedef for the function has none.
        List<Cursor> own = written.subList(Math.max(0, written.size() - count), written.size());
        List<Field> parameters = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int index = i;
            boolean declared = own.size() == count;
            String name = declared ? own.get(i).spelling() : "";
            Site inner = site.inside(declared ? own.get(i) : site.declaration(), name.isEmpty() ? "arg" + i : name);
            Type type = function.getType((self, result) -> clang_getArgType(self, index, result));
            parameters.add(new Field(name, parameter(type, inner), Attributes.NONE));
        }
        return ParameterNames.complete(parameters);
    }

    private CType parameter(Type type, Site site) {
        if (type.kind() == CXType_IncompleteArray || type.kind() == CXType_VariableArray) {
            return new CType.Pointer(spell(type.getType(ClangIndex::clang_getArrayElementType), site), false);
        }
        return value(type, site);
    }

    private CType typedef(Cursor declaration, Site site) {
        String name = declaration.spelling();
        if (PORTABLE.matcher(name).matches()) {
            return CType.named(name);
        }
        if (skipped.contains(name) && declaration.type().canonical().kind() != CXType_Record) {
            throw new Unsupported("it uses " + name + ", which is skipped");
        }
        if (headers.owner(declaration).isPresent()) {
            return CType.named(name);
        }
        if (PLATFORM_BOUND.matcher(name).matches()) {
            throw new Unsupported(name + " differs between platforms");
        }
        String wide = WIDE.get(name);
        return wide != null
                ? CType.named(wide)
                : spell(
                        declaration.getType(ClangIndex::clang_getTypedefDeclUnderlyingType),
                        new Site(declaration, name, site.needs()));
    }

    private CType tag(Cursor declaration, Site site) {
        boolean enumeration = declaration.type().canonical().kind() == CXType_Enum;
        if (enumeration
                && (!isDefinedHere(declaration) || tagNames.of(declaration).isEmpty())) {
            return enumBase(declaration);
        }
        String name = tagNames.of(declaration).orElseThrow(() -> new Unsupported("it refers to a struct with no name"));
        if (!isDefinedHere(declaration)) {
            site.needs().add(new Decl.Opaque(name, Attributes.NONE));
        }
        return CType.named(name);
    }

    /** Names the width and the sign alone, since compilers differ on the type of an enum. */
    static CType enumBase(Cursor declaration) {
        Type base =
                declaration.getType(ClangIndex::clang_getEnumDeclIntegerType).canonical();
        String sign = base.spelling().startsWith("unsigned") ? "uint" : "int";
        return CType.named(sign + base.get(ClangIndex::clang_Type_getSizeOf) * Byte.SIZE + "_t");
    }

    private boolean isDefinedHere(Cursor tag) {
        return headers.owner(tag.getCursor(ClangIndex::clang_getCursorDefinition))
                .isPresent();
    }

    private static boolean isFunction(Type type) {
        int kind = type.canonical().kind();
        return kind == CXType_FunctionProto || kind == CXType_FunctionNoProto;
    }

    private static CType qualified(CType type, boolean constant) {
        return !constant
                ? type
                : switch (type) {
                    case CType.Named named -> new CType.Named(named.name(), true);
                    case CType.Pointer pointer -> new CType.Pointer(pointer.target(), true);
                    case CType.Array array -> new CType.Array(qualified(array.element(), true), array.length());
                    case CType.Inline inline -> inline;
                };
    }
}
