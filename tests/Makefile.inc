## Benchmarks: `make bench`, or `make bench PEER='command'` to time another solver too.

EXTRA_PROGRAMS = tests/bench/bench
tests_bench_bench_SOURCES = tests/bench/bench.c tests/bench/timing.c tests/bench/timing.h \
	tests/support/plain.c
tests_bench_bench_CPPFLAGS = $(TEST_CPPFLAGS)
tests_bench_bench_LDADD = libio.a libengine.la
TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests
CLEANFILES += $(EXTRA_PROGRAMS)

.PHONY: bench
bench: $(BUILT_SOURCES)
	$(AM_V_at)$(MAKE) $(AM_MAKEFLAGS) $(bin_PROGRAMS) tests/bench/bench$(EXEEXT)
	$(AM_V_at)rm -rf bench.tmp && mkdir bench.tmp && cd bench.tmp && \
	../tests/bench/bench ../hand24 ../hand24-gen "$$(command -v sqlite3)" "$$PEER"; \
	status=$$?; cd .. && rm -rf bench.tmp; exit $$status
