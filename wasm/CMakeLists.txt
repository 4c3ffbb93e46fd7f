# core.mjs and core.wasm, and core_dev.*: the same objects, linked quickly and with function names.

# The files that loop over examples or inside a search. At -Os they are a quarter larger than at
# -Oz, which the rest gets, and up to three times as fast. -O2 would not fit the download.
set(hot_files
  "base/.*"
  "model/(checker|domains|examples|relation|table)"
  "sat/(engine|solver)"
  "solve/(count|incidence)"
  "learn/(bias|tree)/.*"
  "learn/classic/(conacq|statistical|valiant|violations)"
  "learn/lfa/(closure|draft|duties|negatives|overlap|positives|sample|search|space)"
  "learn/tacq/(clusters|conditions|gains|levels|rule_search)"
  "learn/auto/(catalogue|cover|ledger|predicate|resampler|verdicts)"
  "learn/auto/propose_(combinations|equations|pairs|tables|totals)"
  "interview/candidates/(catalogue|draft|guard)"
  "interview/published/knowledge")
foreach(pattern IN LISTS hot_files)
  file(GLOB_RECURSE sources "${PROJECT_SOURCE_DIR}/src/*.cpp")
  list(FILTER sources INCLUDE REGEX "/src/${pattern}\\.cpp$")
  set_source_files_properties(${sources} DIRECTORY "${PROJECT_SOURCE_DIR}"
                              PROPERTIES COMPILE_OPTIONS -Os)
endforeach()

add_library(bindings OBJECT bindings.cpp numbers.cpp)
ruleseer_configure(bindings "${CMAKE_CURRENT_SOURCE_DIR}/bindings.cpp")
target_link_options(bindings INTERFACE
  -lembind
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm
  -sDYNAMIC_EXECUTION=0 # Content security policies forbid eval.
  -sFILESYSTEM=0
  -sMALLOC=emmalloc # As fast here as the default, and 2 KB less to download.
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  # Below the static data, a stack that overflows traps instead of corrupting it.
  -sSTACK_SIZE=4MB -Wl,--stack-first
  -Wl,--wrap=strtod # See numbers.cpp.
  -Wno-version-check)

foreach(name core core_dev)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE bindings)
  set_target_properties(${name} PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
endforeach()
target_link_options(core PRIVATE -Oz -Wl,-mllvm,-enable-merge-functions)
target_link_options(core_dev PRIVATE -O1 --profiling-funcs)
