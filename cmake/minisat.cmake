# The target `minisat`: MiniSat's core solver, fetched once into the user's cache and patched.

set(minisat_original "${RULESEER_CACHE}/minisat-2.2.1")
set(minisat_patched "${PROJECT_BINARY_DIR}/minisat")

file(LOCK "${minisat_original}.lock")
if(NOT EXISTS "${minisat_original}")
  message(STATUS "Fetching MiniSat")
  execute_process(COMMAND sh "${CMAKE_CURRENT_LIST_DIR}/minisat/fetch.sh" "${minisat_original}"
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
file(LOCK "${minisat_original}.lock" RELEASE)

# Copies one of MiniSat's files, replacing each given text by the one after it.
function(ruleseer_patch_minisat name)
  file(READ "${minisat_original}/minisat/${name}" text)
  while(ARGN)
    list(POP_FRONT ARGN old new)
    string(FIND "${text}" "${old}" place)
    if(place EQUAL -1)
      message(FATAL_ERROR "A patch no longer matches: MiniSat's ${name} lacks \"${old}\".")
    endif()
    string(REPLACE "${old}" "${new}" text "${text}")
  endwhile()
  file(CONFIGURE OUTPUT "${minisat_patched}/minisat/${name}" CONTENT "@text@" @ONLY)
endfunction()

file(COPY "${minisat_original}/minisat/mtl" DESTINATION "${minisat_patched}/minisat")
configure_file(cmake/minisat/Options.h "${minisat_patched}/minisat/utils/Options.h" COPYONLY)
ruleseer_patch_minisat(core/Solver.h)
# A friend declaration may not have a default argument.
ruleseer_patch_minisat(core/SolverTypes.h
  "mkLit(Var var, bool sign = false)" "mkLit(Var var, bool sign)"
  "mkLit     (Var var, bool sign)" "mkLit(Var var, bool sign = false)")
ruleseer_patch_minisat(core/Solver.cc)

add_library(minisat STATIC "${minisat_patched}/minisat/core/Solver.cc")
target_include_directories(minisat SYSTEM PUBLIC "${minisat_patched}")
target_compile_options(minisat PRIVATE -w -O3 -fno-sanitize=all)
