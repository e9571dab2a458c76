# Compiler settings.

add_library(c2glint_warnings INTERFACE)
target_compile_options(c2glint_warnings INTERFACE
  -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla -Wundef
  -Wno-missing-field-initializers $<$<BOOL:${C2GLINT_STRICT}>:-Werror>)

if(C2GLINT_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

if(C2GLINT_SANITIZE OR C2GLINT_FUZZ)
  add_compile_definitions(C2GLINT_SANITIZED)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -O1)
  add_link_options(-fsanitize=address,undefined)
endif()
