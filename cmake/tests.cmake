# One GoogleTest executable for each folder of tests/core: tests/core/learn/lfa is `learn_lfa_test`.

find_package(GTest REQUIRED)

set(tests_root "${PROJECT_SOURCE_DIR}/tests/core")

# Sets `out` to the given files and the shared helpers that they include, directly or not.
function(ruleseer_with_support out)
  set(pending ${ARGN})
  set(found)
  while(pending)
    list(POP_FRONT pending file)
    if(EXISTS "${file}" AND NOT file IN_LIST found)
      list(APPEND found "${file}")
      file(STRINGS "${file}" helpers REGEX "^#include \"support/")
      list(TRANSFORM helpers REPLACE "^#include \"(.+)\\.hpp\".*" "${tests_root}/\\1")
      foreach(helper IN LISTS helpers)
        list(APPEND pending "${helper}.hpp" "${helper}.cpp")
      endforeach()
    endif()
  endwhile()
  set(${out} ${found} PARENT_SCOPE)
endfunction()

function(ruleseer_add_program name)
  ruleseer_with_support(files ${ARGN})
  add_executable(${name} ${files})
  ruleseer_configure(${name} ${files})
  target_include_directories(${name} PRIVATE "${tests_root}")
  target_link_libraries(${name} PRIVATE GTest::gtest_main)
endfunction()

ruleseer_folders("${tests_root}" test_folders *.cpp)
list(REMOVE_ITEM test_folders support)
foreach(folder IN LISTS test_folders)
  string(MAKE_C_IDENTIFIER "${folder}_test" name)
  file(GLOB files "${tests_root}/${folder}/*.[ch]pp")
  ruleseer_add_program(${name} ${files})
  # Test bodies are long to optimise and quick to run.
  set_source_files_properties(${files} PROPERTIES COMPILE_OPTIONS -Og)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1 WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
endforeach()

if(RULESEER_FUZZ)
  ruleseer_add_program(request_fuzzer "${PROJECT_SOURCE_DIR}/tests/fuzz/request_fuzzer.cpp")
  target_link_options(request_fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# Throwaway programs, for profiling and experiments. Git ignores the folder.
file(GLOB scratch_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/scratch/*.cpp")
foreach(file IN LISTS scratch_files)
  cmake_path(GET file STEM name)
  ruleseer_add_program(${name} "${file}")
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ON)
endforeach()
