# One static library for each folder of src/ that has headers: src/learn/lfa is `ruleseer_learn_lfa`.
# A folder without any, such as src/rules/measures, is part of its parent's. A target links the
# folders whose headers it includes, so building a test compiles only what that test can reach.

if(EMSCRIPTEN)
  # Only the library's own folder is exposed, because its neighbours are native headers.
  find_path(RULESEER_JSON nlohmann/json.hpp PATHS /usr/include REQUIRED NO_CMAKE_FIND_ROOT_PATH)
  file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/json")
  file(CREATE_LINK "${RULESEER_JSON}/nlohmann" "${PROJECT_BINARY_DIR}/json/nlohmann" SYMBOLIC)
  add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
  target_include_directories(nlohmann_json::nlohmann_json INTERFACE "${PROJECT_BINARY_DIR}/json")
else()
  find_package(nlohmann_json 3.11 REQUIRED)
endif()

# Sets `out` to the library of a folder given relative to src/.
function(ruleseer_library_of folder out)
  string(MAKE_C_IDENTIFIER "ruleseer_${folder}" name)
  set(${out} ${name} PARENT_SCOPE)
endfunction()

# Gives `target` the project's settings, and the libraries that the files after it include.
function(ruleseer_configure target)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_compile_options(${target} PRIVATE ${RULESEER_WARNINGS})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(libraries)
  foreach(file IN LISTS ARGN)
    file(STRINGS "${file}" includes REGEX "^#include [\"<].+/")
    list(TRANSFORM includes REPLACE "^#include .([^\">]+)/.*" "\\1")
    foreach(folder IN LISTS includes)
      ruleseer_library_of("${folder}" library)
      if(folder STREQUAL "nlohmann")
        list(APPEND libraries nlohmann_json::nlohmann_json)
      elseif(TARGET ${library} AND NOT library STREQUAL target)
        list(APPEND libraries ${library})
      endif()
    endforeach()
  endforeach()
  list(REMOVE_DUPLICATES libraries)
  list(SORT libraries)
  target_link_libraries(${target} PUBLIC ${libraries})
endfunction()

# Sets `out` to the folders under `root` that hold files matching the patterns after it.
function(ruleseer_folders root out)
  list(TRANSFORM ARGN PREPEND "${root}/")
  file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE "${root}" ${ARGN})
  list(FILTER folders INCLUDE REGEX "/")
  list(TRANSFORM folders REPLACE "/[^/]+$" "")
  list(REMOVE_DUPLICATES folders)
  set(${out} ${folders} PARENT_SCOPE)
endfunction()

# CMake wants a source file even in a folder of headers.
set(empty_source "${PROJECT_BINARY_DIR}/empty.cpp")
file(CONFIGURE OUTPUT "${empty_source}" CONTENT "")

ruleseer_folders("${PROJECT_SOURCE_DIR}/src" RULESEER_FOLDERS *.hpp)
foreach(folder IN LISTS RULESEER_FOLDERS)
  ruleseer_library_of(${folder} library)
  add_library(${library} STATIC "${empty_source}")
endforeach()
foreach(folder IN LISTS RULESEER_FOLDERS)
  ruleseer_library_of(${folder} library)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.[ch]pp")
  foreach(other IN LISTS RULESEER_FOLDERS)
    if(other MATCHES "^${folder}/")
      list(FILTER files EXCLUDE REGEX "/src/${other}/")
    endif()
  endforeach()
  target_sources(${library} PRIVATE ${files})
  ruleseer_configure(${library} ${files})
endforeach()

# MiniSat defines macros such as `l_True`, so only its adapter sees its headers.
if(TARGET ruleseer_sat)
  target_link_libraries(ruleseer_sat PRIVATE minisat)
endif()
