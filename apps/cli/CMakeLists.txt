file(GLOB cli_sources CONFIGURE_DEPENDS *.c ../lsp/*.c)
add_executable(c2glint ${cli_sources})
target_link_libraries(c2glint PRIVATE rules c2glint_warnings)
set_target_properties(c2glint PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(C2GLINT_STATIC)
  target_link_options(c2glint PRIVATE -static)
endif()

if(WIN32)
  enable_language(RC)
  configure_file(c2glint.rc.in c2glint.rc @ONLY)
  set(resources ${CMAKE_CURRENT_BINARY_DIR}/c2glint.rc)
  set_source_files_properties(${resources} PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/c2glint.manifest)
  target_sources(c2glint PRIVATE ${resources})
  # As much stack as Linux gives, so that the limits on nesting hold on both.
  target_link_options(c2glint PRIVATE LINKER:--stack,8388608 LINKER:--no-insert-timestamp $<$<CONFIG:Release>:-s>)
endif()

install(TARGETS c2glint)
