# core.mjs and core.wasm, and core_dev.*: the same objects, linked quickly and with function names.

# Code that runs once a call is compiled for size, and the searches for speed.
file(GLOB_RECURSE cold_sources "${PROJECT_SOURCE_DIR}/src/*.cpp")
list(FILTER cold_sources INCLUDE REGEX "/src/(api|export)/|/src/.*wording")
set_source_files_properties(${cold_sources} DIRECTORY "${PROJECT_SOURCE_DIR}"
                            PROPERTIES COMPILE_OPTIONS -Oz)

add_library(bindings OBJECT bindings.cpp)
ruleseer_configure(bindings "${CMAKE_CURRENT_SOURCE_DIR}/bindings.cpp")
target_compile_options(bindings PRIVATE -Oz)
target_link_options(bindings INTERFACE
  -lembind
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 # Content security policies forbid eval.
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  # Below the static data, a stack that overflows traps instead of corrupting it.
  -sSTACK_SIZE=4MB -Wl,--stack-first
  -Wno-version-check)

foreach(name core core_dev)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE bindings)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
target_link_options(core PRIVATE -O3)
target_link_options(core_dev PRIVATE -O1 --profiling-funcs)
