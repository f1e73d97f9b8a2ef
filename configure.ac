AC_PREREQ([2.69])
AC_INIT([hand24], [1.0.0])
AC_CONFIG_SRCDIR([src/hand24.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([build-aux/m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])

AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_ARG_VAR([CC_FOR_BUILD], [the C compiler for programs that run during a cross build])
AS_IF([test "x$cross_compiling" = xyes], [: "${CC_FOR_BUILD=cc}" "${enable_database=no}"],
  [: "${CC_FOR_BUILD=$CC}"])
AC_PROG_AWK
AC_PROG_LN_S
# The default flags make current archivers warn.
: "${AR_FLAGS=cr}"
AM_PROG_AR
AC_SUBST([ARFLAGS], [cr])
# Only a shared library can keep its internal names to itself.
LT_INIT([disable-static])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([install pkg-config, then run autoreconf again])])
PKG_CHECK_MODULES([SQLITE], [sqlite3 >= 3.37])
PKG_CHECK_MODULES([XXHASH], [libxxhash >= 0.8])
PKG_CHECK_MODULES([YAJL], [yajl >= 2.1])
AC_CHECK_LIB([csv], [csv_init], [AC_SUBST([CSV_LIBS], [-lcsv])],
  [AC_MSG_ERROR([libcsv is missing (on Debian: libcsv-dev)])])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([log], [m])
AC_SEARCH_LIBS([iconv_open], [iconv])

# Only `make check` needs these.
PKG_CHECK_MODULES([CMOCKA], [cmocka], [], [AC_MSG_WARN([cmocka is missing: make check needs it])])
AC_PATH_PROG([BATS], [bats], [bats])
saved_LDFLAGS=$LDFLAGS
LDFLAGS="$LDFLAGS -Wl,--wrap=hand24_unused"
AC_LINK_IFELSE([AC_LANG_PROGRAM()], [linker_wraps=yes])
LDFLAGS=$saved_LDFLAGS
AM_CONDITIONAL([LINKER_WRAPS], [test "x$linker_wraps" = xyes])

AC_ARG_ENABLE([database],
  [AS_HELP_STRING([--disable-database], [do not build and install the default database])])
AM_CONDITIONAL([WITH_DATABASE], [test "x$enable_database" != xno])

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make warnings errors, as CI does])])
AS_IF([test "x$enable_werror" = xyes], [WARNINGS='-Wall -Wextra -Wconversion -Werror'])
AC_SUBST([WARNINGS])

AC_CONFIG_FILES([Makefile hand24.pc])
AC_OUTPUT
