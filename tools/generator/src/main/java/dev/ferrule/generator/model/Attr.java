package dev.ferrule.generator.model;

import java.util.Locale;

/** Every attribute, and where it may stand. docs/descriptions.md gives the meanings. */
public enum Attr {
    SKIP(Value.NONE, "type opaque handle const enum struct alias callback function class capabilities"),
    CLASS(Value.REQUIRED, "struct alias callback handle"),
    PACKAGE(Value.REQUIRED, "struct alias callback class"),
    NAME(Value.REQUIRED, "member parameter function const"),
    TYPE(Value.REQUIRED, "type const enum member parameter callback function"),
    IN(Value.REQUIRED, "function const enum"),
    FILES(Value.REQUIRED, "class"),
    EXTENDS(Value.REQUIRED, "class struct alias"),
    LINK(Value.REQUIRED, "package class struct callback"),
    ARRAYS(Value.NONE, "package"),
    SOURCE(Value.REQUIRED, "package class"),

    RAW(Value.NONE, "member parameter function"),
    LEN(Value.REQUIRED, "member parameter function"),
    BYTES(Value.REQUIRED, "member parameter function"),
    TEXT(Value.NONE, "member parameter function"),
    TERMINATED(Value.NONE, "member parameter function"),
    NULLABLE(Value.NONE, "member parameter function callback"),
    REQUIRED(Value.NONE, "type member parameter"),
    FULL(Value.NONE, "member parameter"),
    TYPES(Value.REQUIRED, "member parameter function"),

    READONLY(Value.NONE, "struct member"),
    WRITABLE(Value.NONE, "member"),
    CHAIN(Value.NONE, "member"),
    DEFAULT(Value.REQUIRED, "member"),
    BITS(Value.REQUIRED, "member"),
    HIDDEN(Value.NONE, "member"),
    BOOL(Value.NONE, "type member parameter function callback"),
    KEEP(Value.NONE, "member parameter"),
    IGNORED(Value.NONE, "member"),
    WHEN(Value.OPTIONAL, "member"),
    OPTIONAL(Value.NONE, "member"),
    CONTEXT(Value.REQUIRED, "struct member parameter"),
    UNKNOWABLE(Value.REQUIRED, "member"),
    NONEMPTY(Value.NONE, "member parameter"),
    ANYORDER(Value.NONE, "member parameter"),
    PAIRS(Value.NONE, "member parameter"),

    SINGLE(Value.NONE, "parameter"),
    EACH(Value.REQUIRED, "parameter"),
    LENGTHS(Value.REQUIRED, "parameter"),
    VALUES(Value.REQUIRED, "parameter"),
    IMPLICIT(Value.REQUIRED, "parameter"),
    NOSTRING(Value.NONE, "parameter"),
    RETAINED(Value.OPTIONAL, "parameter"),
    SCOPED(Value.NONE, "parameter"),
    CHECK(Value.REQUIRED, "parameter struct"),
    FINISH(Value.REQUIRED, "function"),
    TRACKED(Value.OPTIONAL, "type opaque handle struct member parameter function"),
    UNTRACKED(Value.REQUIRED, "member parameter function"),
    DOMAIN(Value.REQUIRED, "package type handle"),
    DESTRUCTORS(Value.REQUIRED, "package"),
    SUCCESS(Value.REQUIRED, "package function"),
    CREATES(Value.OPTIONAL, "parameter function"),
    BORROWED(Value.REQUIRED, "parameter function"),
    DEPENDS(Value.REQUIRED, "parameter function"),
    INHERITS(Value.REQUIRED, "parameter function"),
    PARENT(Value.REQUIRED, "parameter function"),
    RETAINS(Value.NONE, "parameter"),
    RELEASES(Value.OPTIONAL, "parameter"),
    ADOPTED(Value.REQUIRED, "parameter"),
    EMPTIES(Value.NONE, "parameter"),
    LENT(Value.REQUIRED, "function"),
    RECALLS(Value.NONE, "parameter"),
    KEPT(Value.REQUIRED, "parameter"),
    WEAKLY(Value.NONE, "parameter"),
    REPLACES(Value.NONE, "parameter"),
    SHARED(Value.REQUIRED, "parameter"),
    ONCE(Value.NONE, "parameter"),
    RETURNS(Value.REQUIRED, "callback"),
    NESTS(Value.NONE, "callback"),
    MANUAL(Value.NONE, "function"),
    SIZABLE(Value.NONE, "function member"),
    MAPPED(Value.NONE, "function"),
    FREE(Value.REQUIRED, "function"),
    STOP(Value.REQUIRED, "callback"),

    LIBRARY(Value.REQUIRED, "class function"),
    ADDRESS(Value.REQUIRED, "class function"),
    NEEDS(Value.REQUIRED, "class function"),
    BEFORE(Value.REQUIRED, "function"),
    AFTER(Value.REQUIRED, "function"),
    AROUND(Value.REQUIRED, "function"),
    SHALLOW(Value.NONE, "function"),
    CRITICAL(Value.OPTIONAL, "function"),
    FIELDS(Value.REQUIRED, "capabilities"),

    NAMES(Value.NONE, "class"),
    FLAGS(Value.NONE, "enum"),
    ENUMERATIONS(Value.NONE, "class");

    private enum Value {
        NONE,
        OPTIONAL,
        REQUIRED
    }

    private final Value value;
    private final String places;

    Attr(Value value, String places) {
        this.value = value;
        this.places = " " + places + " ";
    }

    /** The name as a description spells it, without the {@code @}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean allowedOn(String place) {
        return places.contains(" " + place + " ");
    }

    public boolean takesValue() {
        return value != Value.NONE;
    }

    public boolean needsValue() {
        return value == Value.REQUIRED;
    }
}
