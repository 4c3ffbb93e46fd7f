# core.mjs and core.wasm.

# At -O2 throughout, a third of the download would be inlined constructors and destructors. So the
# inner searches get that, what only makes text or lists gets -Oz, and the rest -Os.
foreach(folder IN LISTS RULESEER_FOLDERS)
  ruleseer_library_of(${folder} library)
  if(RULESEER_QUICK_LINK OR folder MATCHES "^(base|sat|learn/lfa)$")
    continue()
  elseif(folder MATCHES "^(api|export|learn/readable|candidates/grammar)$")
    target_compile_options(${library} PRIVATE -Oz)
  else()
    target_compile_options(${library} PRIVATE -Os)
  endif()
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
else()
  target_link_options(core PRIVATE -Oz -Wl,-mllvm,-enable-merge-functions)
endif()
