# Compiler settings shared by every target.

if(DEFINED ENV{XDG_CACHE_HOME})
  set(RULESEER_CACHE "$ENV{XDG_CACHE_HOME}/ruleseer")
else()
  set(RULESEER_CACHE "$ENV{HOME}/.cache/ruleseer")
endif()

# Paths are hashed relative to the checkout, so that several checkouts share their objects.
find_program(RULESEER_CCACHE ccache)
if(RULESEER_CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
                                  "${RULESEER_CCACHE}")
endif()

# A fused multiply-add rounds differently, and results must not depend on the machine.
add_compile_options(-ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-msimd128 -fwasm-exceptions)
  add_link_options(-msimd128 -fwasm-exceptions)
  # Passing -flto to the linker as well would only make it rebuild the system libraries.
  if(NOT RULESEER_QUICK_LINK)
    add_compile_options(-flto)
  endif()
else()
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    add_compile_options(-mpopcnt) # WebAssembly has the instruction, so profiles should too.
  endif()
  find_program(RULESEER_LLD ld.lld)
  if(RULESEER_LLD AND NOT APPLE)
    add_link_options(-fuse-ld=lld)
  endif()
endif()

set(RULESEER_WARNINGS -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  list(APPEND RULESEER_WARNINGS -Wno-restrict) # GCC bug 105329: false alarms in std::string.
endif()
