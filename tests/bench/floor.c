/* The benchmark's baseline: it only opens and reads the files that a list names, one to a line. */
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int main(int count, char **arguments)
{
    static char path[4096];
    static char contents[1 << 16];
    FILE *list = count == 2 ? fopen(arguments[1], "r") : NULL;
    if (list == NULL)
        return 2;
    while (fgets(path, sizeof path, list) != NULL) {
        path[strcspn(path, "\n")] = '\0';
        int file = open(path, O_RDONLY);
        if (file < 0)
            return 2;
        while (read(file, contents, sizeof contents) == sizeof contents)
            continue;
        close(file);
    }
    fclose(list);
    return 0;
}
