# core.mjs and core.wasm.

# These two only turn data into text and back, where -O2 buys much size and no speed.
foreach(library ruleseer_api ruleseer_export)
  target_compile_options(${library} PRIVATE -Oz)
endforeach()

add_executable(core bindings.cpp)
ruleseer_configure(core "${CMAKE_CURRENT_SOURCE_DIR}/bindings.cpp")
target_link_options(core PRIVATE
  -lembind
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 # Content security policies forbid eval.
  -sFILESYSTEM=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  # Below the static data, a stack that overflows traps instead of corrupting it.
  -sSTACK_SIZE=4MB -Wl,--stack-first
  -Wno-version-check)
set_target_properties(core PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(RULESEER_QUICK_LINK)
  target_link_options(core PRIVATE -O1 --profiling-funcs)
endif()
