# core.mjs and core.wasm, and core_dev.*: the same objects, linked quickly and with function names.

# Sets the optimisation of the sources in src/ whose names, without ".cpp", match a pattern.
function(ruleseer_optimise level)
  list(JOIN ARGN "|" patterns)
  file(GLOB_RECURSE sources "${PROJECT_SOURCE_DIR}/src/*.cpp")
  list(FILTER sources INCLUDE REGEX "/src/(${patterns})\\.cpp$")
  set_source_files_properties(${sources} DIRECTORY "${PROJECT_SOURCE_DIR}"
                              PROPERTIES COMPILE_OPTIONS ${level})
endfunction()

# Code that loops over examples or inside a search. It is a quarter larger than at -Oz, which the
# rest gets, and up to three times as fast.
ruleseer_optimise(-Os
  base/.* sat/.*
  "model/(checker|domains|examples|relation|table)"
  "solve/(count|incidence)"
  "learn/(bias|tree)/.*"
  "learn/classic/(conacq|statistical|tuples|valiant|violations)"
  "learn/lfa/(anchors|candidate|closure|draft|negatives|overlap|positives|sample|search|space)"
  "learn/tacq/(clusters|conditions|gains|layers|rule_search)"
  "learn/auto/(cover|ledger|pool|predicate|propose_(combinations|equations|pairs|tables|totals)|resampler|search|verdicts)"
  "interview/rules/(beliefs|members)"
  "interview/published/knowledge")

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
target_link_options(core PRIVATE -O3)
target_link_options(core_dev PRIVATE -O1 --profiling-funcs)
