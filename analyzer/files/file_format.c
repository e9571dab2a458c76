#include "analyzer/files/file_format.h"

FileFormat file_format(Slice name)
{
    static const char *const extensions[] = {
        [FORMAT_SCRIPT] = ".c2g", [FORMAT_LEVEL] = ".c2m", [FORMAT_PUZZLE] = ".p2c", [FORMAT_ZIP] = ".zip"};
    for (FileFormat format = FORMAT_SCRIPT; format <= FORMAT_ZIP; format++) {
        if (slice_ends_with_caseless(name, extensions[format]))
            return format;
    }
    return FORMAT_OTHER;
}
