file(GLOB web_sources CONFIGURE_DEPENDS *.c)
add_executable(c2glint ${web_sources})
target_link_libraries(c2glint PRIVATE rules c2glint_warnings)
set_target_properties(c2glint PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The evaluator recurses, so the stack is as large as a native one. It comes first in memory, so that an
# overflow traps instead of damaging data.
target_link_options(c2glint PRIVATE -mexec-model=reactor
  LINKER:--export-dynamic,--strip-all,--stack-first,-z,stack-size=8388608)
