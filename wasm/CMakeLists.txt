# core.mjs and core.wasm, and core_dev.*: the same objects, linked quickly and with function names.

# These two only turn data into text and back, where -O2 buys much size and no speed.
foreach(library ruleseer_api ruleseer_export)
  target_compile_options(${library} PRIVATE -Oz)
endforeach()

add_library(bindings OBJECT bindings.cpp)
ruleseer_configure(bindings "${CMAKE_CURRENT_SOURCE_DIR}/bindings.cpp")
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
target_link_options(core_dev PRIVATE -O1 --profiling-funcs)
