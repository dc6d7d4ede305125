# `make run` builds and runs the example. Set CLU if the clu command is not on the PATH.
CLU ?= clu
CFLAGS ?= -std=c99 -O2 -Wall -Wextra -pedantic -Werror
LDLIBS ?= -lOpenCL -pthread

build/histogram: build/main.o build/clu.o
	$(CC) $(LDFLAGS) $^ $(LDLIBS) -o $@

build/main.o: main.c build/histogram.h build/clu.c
	$(CC) $(CFLAGS) -Ibuild -c $< -o $@

build/clu.o: build/clu.c
	$(CC) $(CFLAGS) -c $< -o $@

# The depfile lists what the kernel includes. clu leaves an unchanged header alone, hence `touch`.
build/%.h: %.cl | build
	"$(CLU)" gen $< -o $@ --depfile $@.d
	touch $@

build/clu.c: | build
	"$(CLU)" runtime -o build

build:
	mkdir -p $@

run: build/histogram
	build/histogram

clean:
	rm -rf build

.PHONY: run clean
-include $(wildcard build/*.d)
