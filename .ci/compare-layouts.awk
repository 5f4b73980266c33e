# Holds the generator's layouts (first file) to a C compiler's (second file). The generator may list more offsets.
# Columns: Java class, C type, size, alignment, NAME=offset list.
BEGIN { FS = "\t" }

NR == FNR {
    extent[$1] = $3 "/" $4
    offsets[$1] = "," $5 ","
    next
}

{
    faults = extent[$1] == $3 "/" $4 ? "" : " size or alignment"
    for (i = split($5, wanted, ","); i > 0; i--) {
        if (!index(offsets[$1], "," wanted[i] ",")) faults = faults " " wanted[i]
    }
    if (faults) {
        print "FAIL " $1 ":" faults
        failed++
    } else {
        passed++
    }
}

END {
    print passed + 0 " passed, " failed + 0 " failed"
    exit failed || !passed
}
