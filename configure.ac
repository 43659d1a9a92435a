AC_INIT([backyard], [2.0])
AC_CONFIG_SRCDIR([src/main.c])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_HEADERS([config.h])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_USE_SYSTEM_EXTENSIONS
AM_PROG_AR
AC_PROG_RANLIB

dnl Without pkg-config's macros, autoreconf still works and every module counts as not found.
m4_ifndef([PKG_CHECK_MODULES], [m4_define([PKG_CHECK_MODULES], [$4])])
m4_ifdef([PKG_PROG_PKG_CONFIG], [PKG_PROG_PKG_CONFIG], [AC_SUBST([PKG_CONFIG], [false])])

dnl BACKYARD_TRY_CFLAG(FLAG): adds it to BACKYARD_CFLAGS if the compiler takes it.
AC_DEFUN([BACKYARD_TRY_CFLAG], [
  AC_MSG_CHECKING([whether $CC takes $1])
  backyard_cflags=$CFLAGS
  CFLAGS="$CFLAGS $1"
  AC_COMPILE_IFELSE([AC_LANG_SOURCE([int main(void) { return 0; }])],
    [AC_MSG_RESULT([yes]); BACKYARD_CFLAGS="$BACKYARD_CFLAGS $1"], [AC_MSG_RESULT([no])])
  CFLAGS=$backyard_cflags])

dnl A fused multiply-add rounds differently, and the same seed must give the same game everywhere.
BACKYARD_TRY_CFLAG([-ffp-contract=off])
dnl This lets sqrt be one instruction. It changes no result.
BACKYARD_TRY_CFLAG([-fno-math-errno])
BACKYARD_TRY_CFLAG([-Wall])
BACKYARD_TRY_CFLAG([-Wextra])
AC_SUBST([BACKYARD_CFLAGS])

dnl macOS declares locale_t there.
AC_CHECK_HEADERS([xlocale.h])
AC_SEARCH_LIBS([sqrt], [m])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([iconv_open], [iconv], [], [AC_MSG_ERROR([iconv is missing])])

PKG_CHECK_MODULES([NCURSES], [ncurses], [], [
  backyard_libs=$LIBS
  LIBS=
  AC_SEARCH_LIBS([newterm], [ncurses ncursesw curses], [backyard_curses=yes], [backyard_curses=no])
  AC_SEARCH_LIBS([tigetstr], [tinfo tinfow], [], [backyard_curses=no])
  AC_CHECK_HEADER([curses.h], [], [backyard_curses=no])
  AS_IF([test $backyard_curses = no],
    [AC_MSG_ERROR([ncurses is missing (on Debian and Ubuntu it is libncurses-dev)])])
  AC_SUBST([NCURSES_LIBS], [$LIBS])
  LIBS=$backyard_libs])

PKG_CHECK_MODULES([CHECK], [check >= 0.13], [have_check=yes], [have_check=no])
PKG_CHECK_MODULES([VTERM], [vterm], [have_vterm=yes], [have_vterm=no])
AC_CHECK_HEADER([chipmunk/chipmunk.h],
  [AC_CHECK_LIB([chipmunk], [cpSpaceNew],
    [AC_SUBST([CHIPMUNK_LIBS], [-lchipmunk])
     AC_DEFINE([HAVE_CHIPMUNK], [1], [Chipmunk2D is there for the benchmark to compare with.])])])
AM_CONDITIONAL([HAVE_CHECK], [test $have_check = yes])
AM_CONDITIONAL([HAVE_VTERM], [test $have_vterm = yes])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
