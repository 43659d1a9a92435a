AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests $(NCURSES_CFLAGS) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
AM_CFLAGS = $(BACKYARD_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS = backyard
backyard_SOURCES = src/main.c
backyard_LDADD = libbackyard.a $(NCURSES_LIBS)

# All but main, so that the tests can link it.
noinst_LIBRARIES = libbackyard.a
nodist_libbackyard_a_SOURCES = assets.c
libbackyard_a_SOURCES = \
	src/base/ascii_spelling.c src/base/ascii_spelling.h src/base/assets.c src/base/assets.h \
	src/base/bitset.h src/base/buffer.c src/base/buffer.h src/base/clock.c src/base/clock.h \
	src/base/count_map.c src/base/count_map.h src/base/difficulty.c src/base/difficulty.h \
	src/base/file.c src/base/file.h src/base/key.c src/base/key.h src/base/memory.c \
	src/base/memory.h src/base/playfield.h src/base/problem.c src/base/problem.h \
	src/base/rng.c src/base/rng.h src/base/serializer.c src/base/serializer.h src/base/span.c \
	src/base/span.h src/base/text.c src/base/text.h src/base/thread.c src/base/thread.h \
	src/base/tick.h src/base/time_text.c src/base/time_text.h src/base/utf8.c src/base/utf8.h \
	src/base/vec.h \
	src/physics/body.h src/physics/broad_phase.c src/physics/broad_phase.h \
	src/physics/constraints.c src/physics/contact_solver.c src/physics/contact_solver.h \
	src/physics/landing.c src/physics/landing.h src/physics/motion.c src/physics/motion.h \
	src/physics/move_body.c src/physics/raycast.c src/physics/raycast.h src/physics/shape.c \
	src/physics/shape.h src/physics/step_internal.h src/physics/tiles.c src/physics/tiles.h \
	src/physics/walls.c src/physics/world.c src/physics/world.h \
	src/art/camera.c src/art/camera.h src/art/canvas.c src/art/canvas.h src/art/cuboid.c \
	src/art/cuboid.h src/art/disc.c src/art/disc.h src/art/effects.c src/art/effects.h \
	src/art/ink.c src/art/ink.h src/art/interior.c src/art/interior.h src/art/isometric.c \
	src/art/isometric.h src/art/label.c src/art/label.h src/art/layout.h src/art/look.c \
	src/art/look.h src/art/scenery.c src/art/scenery.h src/art/sprite.c src/art/sprite.h \
	src/art/theme.c src/art/theme.h src/art/view.c src/art/view.h \
	src/control/command.c src/control/command.h src/control/command_bytes.c \
	src/control/command_bytes.h src/control/key_repeat.c src/control/key_repeat.h \
	src/control/steering.c src/control/steering.h \
	src/actors/appliance.c src/actors/appliance.h src/actors/ball.c src/actors/ball.h \
	src/actors/event.h src/actors/fly.c src/actors/fly.h src/actors/hero.c src/actors/hero.h \
	src/actors/iso_appliance.c src/actors/iso_appliance.h \
	src/level/level.c src/level/level.h src/level/level_file.c src/level/level_file.h \
	src/level/pack.c src/level/pack.h src/level/ranges.c src/level/ranges.h \
	src/level/thing_kinds.c src/level/thing_kinds.h \
	src/course/actors.c src/course/actors.h src/course/attendance.c src/course/behaviour.h \
	src/course/bodies.c src/course/bodies.h src/course/course.c src/course/course.h \
	src/course/darkness.c src/course/darkness.h src/course/draw.c src/course/figures.c \
	src/course/figures.h src/course/forecast.c src/course/forecast.h src/course/guess_guard.c \
	src/course/guess_guard.h src/course/interact.c src/course/interact.h src/course/party.c \
	src/course/party.h src/course/players.c src/course/players.h src/course/snapshot.c \
	src/course/snapshot.h src/course/snapshot_exact.c src/course/snapshot_exact.h \
	src/course/snapshot_fields.c src/course/snapshot_fields.h src/course/waking.c \
	src/course/waking.h \
	src/course/kinds/appliance.c src/course/kinds/ball.c src/course/kinds/ball.h \
	src/course/kinds/beetle.c src/course/kinds/boss.c src/course/kinds/boss.h \
	src/course/kinds/checkpoint.c src/course/kinds/common.c src/course/kinds/common.h \
	src/course/kinds/door.c src/course/kinds/drip.c src/course/kinds/drip.h \
	src/course/kinds/flare.c src/course/kinds/flare.h src/course/kinds/fly.c \
	src/course/kinds/fly.h src/course/kinds/frog.c src/course/kinds/gate.c \
	src/course/kinds/heart.c src/course/kinds/hedgehog.c src/course/kinds/mole.c \
	src/course/kinds/platform.c src/course/kinds/queen.c src/course/kinds/sign.c \
	src/course/kinds/sprinkler.c src/course/kinds/star.c src/course/kinds/star.h \
	src/course/kinds/swarm.c src/course/kinds/toad.c src/course/kinds/water.c \
	src/solver/autopilot.c src/solver/autopilot.h src/solver/explorer.c src/solver/explorer.h \
	src/solver/flood.c src/solver/flood.h src/solver/goals.c src/solver/goals.h \
	src/solver/moves.c src/solver/moves.h src/solver/position.c src/solver/position.h \
	src/solver/priority_queue.c src/solver/priority_queue.h src/solver/proof.c \
	src/solver/proof.h src/solver/reach.c src/solver/reach.h src/solver/search.c \
	src/solver/search.h \
	src/modes/list.c src/modes/mode.h src/modes/run.c src/modes/run.h \
	src/modes/bounce/autopilot.c src/modes/bounce/balls.c src/modes/bounce/balls.h \
	src/modes/bounce/bounce.c src/modes/bounce/bounce.h src/modes/bounce/draw.c \
	src/modes/bounce/prizes.c src/modes/bounce/stages.c src/modes/bounce/stages.h \
	src/modes/bounce/tuning.c \
	src/modes/endless/endless.c src/modes/endless/race.c src/modes/endless/segments.c \
	src/modes/endless/segments.h \
	src/modes/quest/for_two.c src/modes/quest/quest.c \
	src/modes/sandbox/balls.c src/modes/sandbox/balls.h src/modes/sandbox/pile.c \
	src/modes/sandbox/pile.h src/modes/sandbox/sandbox.c src/modes/sandbox/sandbox.h \
	src/modes/stack/draw.c src/modes/stack/draw.h src/modes/stack/finale.c \
	src/modes/stack/finale.h src/modes/stack/gauges.c src/modes/stack/gauges.h \
	src/modes/stack/lessons.c src/modes/stack/lessons.h src/modes/stack/loads.c \
	src/modes/stack/loads.h src/modes/stack/power.c src/modes/stack/power.h \
	src/modes/stack/stack.c src/modes/stack/stack.h src/modes/stack/tower.c \
	src/modes/stack/tower.h \
	src/modes/swat/draw.c src/modes/swat/hatch.c src/modes/swat/pest.c src/modes/swat/pest.h \
	src/modes/swat/swarm.c src/modes/swat/swarm.h src/modes/swat/swat.c src/modes/swat/swat.h \
	src/store/drafts.c src/store/drafts.h src/store/ghosts.c src/store/ghosts.h \
	src/store/keymap.c src/store/keymap.h src/store/lock.c src/store/lock.h src/store/marks.c \
	src/store/marks.h src/store/paths.c src/store/paths.h src/store/pending_scores.c \
	src/store/pending_scores.h src/store/runs.c src/store/runs.h src/store/saved_run.c \
	src/store/saved_run.h src/store/scores.c src/store/scores.h src/store/settings.c \
	src/store/settings.h src/store/state_dir.c src/store/state_dir.h src/store/state_file.c \
	src/store/state_file.h src/store/writer.c src/store/writer.h \
	src/term/colour_pairs.c src/term/colour_pairs.h src/term/curses_filter.c \
	src/term/curses_filter.h src/term/curses_internals.c src/term/curses_internals.h \
	src/term/curses_pipe.c src/term/curses_pipe.h src/term/decoder.c src/term/decoder.h \
	src/term/detail_chooser.c src/term/detail_chooser.h src/term/link.c src/term/link.h \
	src/term/multiplexer.c src/term/multiplexer.h src/term/mux_pacer.c src/term/mux_pacer.h \
	src/term/pacer.c src/term/pacer.h src/term/pen.c src/term/pen.h src/term/picture.h \
	src/term/row_shift.c src/term/row_shift.h src/term/screen.c src/term/screen.h \
	src/term/shift_plan.c src/term/shift_plan.h src/term/signals.c src/term/signals.h \
	src/term/terminal.c src/term/terminal.h src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h src/term/watchdog.c src/term/watchdog.h \
	src/room/log.c src/room/log.h src/room/presence.c src/room/presence.h src/room/record.c \
	src/room/record.h src/room/sequencer.c src/room/sequencer.h \
	src/play/company.c src/play/company.h src/play/demo.c src/play/demo.h \
	src/play/ghost_race.c src/play/ghost_race.h src/play/level_folder.c \
	src/play/level_folder.h src/play/medals.c src/play/medals.h src/play/own_level.c \
	src/play/own_level.h src/play/play.c src/play/play.h src/play/playback.c \
	src/play/playback.h src/play/profile.c src/play/profile.h src/play/recording.c \
	src/play/recording.h src/play/replay.c src/play/replay.h src/play/rivalry.c \
	src/play/rivalry.h src/play/room.c src/play/room.h src/play/saves.c src/play/saves.h \
	src/play/session.c src/play/session.h src/play/sign.c src/play/sign.h src/play/start.c \
	src/play/start.h src/play/table_title.c src/play/table_title.h src/play/watch.c \
	src/play/watch.h \
	src/ui/hud.c src/ui/hud.h src/ui/medal_text.c src/ui/medal_text.h src/ui/name_labels.c \
	src/ui/name_labels.h src/ui/open_pages.c src/ui/open_pages.h src/ui/page.h \
	src/ui/page_game.c src/ui/page_help.c src/ui/page_keys.c src/ui/page_levels.c \
	src/ui/page_map.c src/ui/page_name.c src/ui/page_runs.c src/ui/page_scores.c \
	src/ui/page_settings.c src/ui/page_title.c src/ui/page_together.c src/ui/pages.h \
	src/ui/panel.c src/ui/panel.h src/ui/panel_draw.c src/ui/panel_draw.h \
	src/ui/panel_layout.c src/ui/panel_layout.h src/ui/request.h src/ui/score_table.c \
	src/ui/score_table.h src/ui/standings.c src/ui/standings.h src/ui/title_backdrop.c \
	src/ui/title_backdrop.h src/ui/touch_controls.c src/ui/touch_controls.h \
	src/ui/trouble_notice.c src/ui/trouble_notice.h \
	src/editor/adviser.c src/editor/adviser.h src/editor/commands.c src/editor/commands.h \
	src/editor/document.c src/editor/document.h src/editor/document_internal.h \
	src/editor/document_map.c src/editor/document_settings.c src/editor/draw.h \
	src/editor/draw_bars.c src/editor/draw_map.c src/editor/editor.c src/editor/editor.h \
	src/editor/history.c src/editor/history.h src/editor/page_file.c src/editor/page_palette.c \
	src/editor/page_settings.c src/editor/pages.h src/editor/tools.c src/editor/tools.h \
	src/app/actions.c src/app/actions.h src/app/app.c src/app/app.h src/app/check.c \
	src/app/check.h src/app/cpu_budget.c src/app/cpu_budget.h src/app/draw.c src/app/draw.h \
	src/app/editing.c src/app/editing.h src/app/finger.c src/app/finger.h \
	src/app/frame_history.c src/app/frame_history.h src/app/frame_rhythm.c \
	src/app/frame_rhythm.h src/app/held_key.c src/app/held_key.h src/app/input.c \
	src/app/input.h src/app/keyboard.c src/app/keyboard.h src/app/loop.c src/app/loop.h \
	src/app/navigation.c src/app/navigation.h src/app/options.c src/app/options.h \
	src/app/others.c src/app/others.h src/app/tick.c src/app/tick.h src/app/timestep.c \
	src/app/timestep.h

# data/ is compiled into the program.
levels = \
	data/levels/01-the-back-door.txt data/levels/02-puddles.txt data/levels/03-fly-season.txt \
	data/levels/04-the-apple-tree.txt data/levels/05-have-a-ball.txt \
	data/levels/06-the-toad.txt data/levels/07-heavy-lifting.txt data/levels/08-sprinklers.txt \
	data/levels/09-the-swarm.txt data/levels/10-the-shed.txt data/levels/11-raft-crossing.txt \
	data/levels/12-down-the-well.txt data/levels/13-up-the-heap.txt \
	data/levels/14-the-house.txt data/levels/15-odd-jobs.txt data/levels/16-lights-out.txt \
	data/levels/17-the-long-night.txt data/levels/18-the-queen.txt \
	data/levels/19-frog-pond.txt data/levels/20-the-greenhouse.txt \
	data/levels/21-the-getaway.txt

assets = \
	$(levels) \
	data/for-two/1-after-you.txt data/for-two/2-hold-the-door.txt \
	data/for-two/3-two-lights.txt \
	data/scripts/multiplexer.sh \
	data/segments/1-bushes.txt data/segments/1-buzz.txt data/segments/1-ditch.txt \
	data/segments/1-mound.txt data/segments/1-planks.txt data/segments/1-puddle.txt \
	data/segments/1-shelf.txt data/segments/1-step.txt data/segments/1-stroll.txt \
	data/segments/2-bridge.txt data/segments/2-burrow.txt data/segments/2-drip.txt \
	data/segments/2-frog.txt data/segments/2-lookout.txt data/segments/2-mole.txt \
	data/segments/2-pen.txt data/segments/2-spray.txt data/segments/2-spring.txt \
	data/segments/2-stairs.txt data/segments/2-thief.txt data/segments/2-trench.txt \
	data/segments/3-bully.txt data/segments/3-darter.txt data/segments/3-first-aid.txt \
	data/segments/3-goalkeeper.txt data/segments/3-hedgehog.txt data/segments/3-island.txt \
	data/segments/3-leap.txt data/segments/3-overpass.txt data/segments/3-raft.txt \
	data/segments/3-two-sprays.txt data/segments/3-wall.txt data/segments/4-drip-ditch.txt \
	data/segments/4-frog-bridge.txt data/segments/4-gate.txt data/segments/4-lift.txt \
	data/segments/4-pincer.txt data/segments/4-posts.txt data/segments/4-skittles.txt \
	data/segments/4-spray-ditch.txt data/segments/4-vault.txt data/segments/4-wet-island.txt \
	data/segments/5-crossfire.txt data/segments/5-gauntlet.txt data/segments/5-high-wire.txt \
	data/segments/5-last-aid.txt data/segments/5-molehill.txt data/segments/5-raft-raid.txt \
	data/segments/5-stones.txt data/segments/5-toll.txt data/segments/door.txt \
	data/segments/flare.txt data/segments/start.txt \
	data/sprites/appliances.txt data/sprites/arcade.txt data/sprites/course.txt \
	data/sprites/creatures.txt data/sprites/flies.txt data/sprites/hero.txt \
	data/sprites/scenery.txt data/sprites/swat.txt \
	data/themes/1-day.txt data/themes/2-night.txt data/themes/3-terminal.txt \
	data/themes/4-colourblind.txt

assets.c: $(assets) build-aux/embed.sh Makefile
	$(AM_V_GEN)$(SHELL) $(srcdir)/build-aux/embed.sh $(srcdir)/data $(assets) >$@.new && mv $@.new $@

CLEANFILES = assets.c
EXTRA_DIST = $(assets) build-aux/embed.sh bootstrap .ci/run .clang-format .clang-tidy
EXTRA_DIST += src/art/inks.def src/level/thing_kinds.def

dist_man_MANS = man/backyard.6 man/backyard-config.5 man/backyard-level.5
dist_doc_DATA = README NEWS
guidedir = $(docdir)/docs
dist_guide_DATA = docs/architecture.md docs/art.md docs/hosting.md docs/performance.md \
	docs/systems.md docs/testing.md
exampledir = $(docdir)/levels
example_DATA = $(levels)

bashcompletiondir = $(datadir)/bash-completion/completions
zshcompletiondir = $(datadir)/zsh/site-functions
fishcompletiondir = $(datadir)/fish/vendor_completions.d
dist_bashcompletion_DATA = completion/backyard.bash
dist_zshcompletion_DATA = completion/_backyard
dist_fishcompletion_DATA = completion/backyard.fish

# Tests. Each file is a program of its own, so that `make -j check` runs them side by side.

AM_DEFAULT_SOURCE_EXT = .c
TEST_EXTENSIONS = .test .sh
SH_LOG_COMPILER = $(SHELL)
TEST_PATHS = BACKYARD='$(abs_builddir)/backyard' BACKYARD_SOURCE='$(abs_srcdir)'
AM_TESTS_ENVIRONMENT = export $(TEST_PATHS);
LDADD = $(test_libraries) libbackyard.a $(NCURSES_LIBS) $(CHECK_LIBS) $(VTERM_LIBS)

# It goes first, so that the others run beside it.
longest_test = tests/solver/levels.test

unit_tests = \
	tests/actors/fly.test tests/actors/hero.test \
	tests/app/command_line.test tests/app/disk_trouble.test tests/app/interruptions.test \
	tests/app/keys.test tests/app/labels.test tests/app/many_processes.test \
	tests/app/medals.test tests/app/old_formats.test tests/app/packs.test tests/app/pages.test \
	tests/app/players.test tests/app/rhythm.test tests/app/runs.test tests/app/timing.test \
	tests/app/touch.test tests/app/windows.test \
	tests/art/actors.test tests/art/backdrop.test tests/art/contrast.test \
	tests/art/drawing.test tests/art/isometric.test \
	tests/base/bitset.test tests/base/file.test tests/base/text.test \
	tests/control/command_bytes.test tests/control/person.test tests/control/steering.test \
	tests/course/bosses.test tests/course/creatures.test tests/course/guess_guard.test \
	tests/course/players.test tests/course/rules.test \
	tests/editor/document.test tests/editor/editor.test \
	tests/level/level_file.test tests/level/thing_kinds.test \
	tests/modes/balance.test tests/modes/bounce.test tests/modes/commands.test \
	tests/modes/contract.test tests/modes/pins.test tests/modes/players.test \
	tests/modes/sandbox.test tests/modes/snapshot.test tests/modes/stack.test \
	tests/modes/swat.test tests/modes/together.test \
	tests/physics/allocation.test tests/physics/shapes.test tests/physics/world.test \
	tests/room/records.test tests/room/rooms.test tests/room/watching.test \
	tests/runner/outcomes.test \
	tests/solver/random_levels.test tests/solver/search.test \
	tests/store/keymap.test tests/store/scores.test tests/store/settings.test \
	tests/term/decoder.test tests/term/mux_pacer.test tests/term/output.test \
	tests/term/pacer.test

terminal_tests = \
	tests/play/games.test tests/play/keyboards.test tests/play/link.test \
	tests/play/mishaps.test tests/play/multiplexers.test tests/play/phone.test \
	tests/play/phone_mosh.test tests/play/relays.test tests/play/ssh.test \
	tests/play/stuck.test tests/play/terminals.test tests/play/together.test

samples = \
	tests/samples/config tests/samples/pins/autopilot.txt tests/samples/pins/levels.txt \
	tests/samples/pins/random.txt tests/samples/progress-1 tests/samples/scores-1 \
	tests/samples/state-2/results/0006580000000000-0000000000000009/result \
	tests/samples/state-2/runs/322807994910984029/0/save tests/samples/state-2/runs/reached-3 \
	tests/samples/state-2/scores \
	tests/samples/state-3/ghosts/level-1/999999819-7793393380221609803 \
	tests/samples/state-3/runs/18379730801291412481/0/save \
	tests/samples/state-3/runs/2763220252687901049/0/save \
	tests/samples/state-3/runs/3947237575101950817/0/level \
	tests/samples/state-3/runs/3947237575101950817/0/save \
	tests/samples/state-3/runs/cleared-1-25-181-1 \
	tests/samples/state-3/runs/own-23957988-1-72-1 tests/samples/state-3/runs/reached-2 \
	tests/samples/state-3/runs/streak-20822-1 tests/samples/state-3/scores

tests_libsupport_a_SOURCES = \
	tests/support/driver.c tests/support/driver.h tests/support/fight.c tests/support/fight.h \
	tests/support/game.c tests/support/game.h tests/support/keyboard.c \
	tests/support/keyboard.h tests/support/offscreen.c tests/support/offscreen.h \
	tests/support/person.c tests/support/person.h tests/support/random_play.c \
	tests/support/random_play.h tests/support/rgb.c tests/support/rgb.h tests/support/route.c \
	tests/support/route.h tests/support/saved_runs.c tests/support/saved_runs.h \
	tests/support/scratch.c tests/support/scratch.h tests/support/supervisor.c \
	tests/support/supervisor.h tests/support/test.c tests/support/test.h \
	tests/support/variants.c tests/support/variants.h tests/support/yard.c \
	tests/support/yard.h

tests_liblab_a_SOURCES = \
	tests/lab/emulator.c tests/lab/emulator.h tests/lab/lab.c tests/lab/lab.h \
	tests/lab/phone.c tests/lab/phone.h tests/lab/player.c tests/lab/player.h \
	tests/lab/relay.c tests/lab/relay.h tests/lab/ssh_link.c tests/lab/ssh_link.h \
	tests/lab/usage.c tests/lab/usage.h tests/lab/wire.c tests/lab/wire.h

TESTS = tests/call_cycles.sh tests/layers.sh tests/manuals.sh $(check_PROGRAMS)
EXTRA_DIST += $(samples) tests/call_cycles.sh tests/layers.sh tests/manuals.sh tests/no-vterm.sh tests/unpacked-sshd.sh

if HAVE_CHECK
if HAVE_VTERM
check_PROGRAMS = $(longest_test) $(terminal_tests) $(unit_tests)
test_libraries = tests/liblab.a tests/libsupport.a

# make distcheck builds it even when check_PROGRAMS is narrowed.
CLEANFILES += tests/play/relays.test

# The installed game, under tmux, screen and mosh. A skip is not a failure.
installcheck-local: tests/play/relays.test
	BACKYARD='$(DESTDIR)$(bindir)/backyard' tests/play/relays.test || test $$? = 77
else
check_PROGRAMS = $(longest_test) $(unit_tests)
test_libraries = tests/libsupport.a
TESTS += tests/no-vterm.sh
endif
else
check-local:
	@echo 'The tests need Check 0.13 or later and pkg-config (on Debian: check, pkg-config).' >&2
	@echo 'Install them, and run ./configure again.' >&2; exit 1
endif

EXTRA_LIBRARIES = tests/libsupport.a tests/liblab.a
EXTRA_PROGRAMS = tests/bench/physics.bench tests/bench/link.bench tests/bench/demo.bench \
	tests/bench/steering.bench tests/bench/contact_sheet.bench tests/bench/rooms.bench \
	tests/bench/editor.bench tests/bench/versus.bench tests/bench/pages.bench
bench_sources = tests/bench/bench.c tests/bench/bench.h
tests_bench_link_bench_SOURCES = tests/bench/link.c $(bench_sources)
tests_bench_rooms_bench_SOURCES = tests/bench/rooms.c $(bench_sources)
tests_bench_editor_bench_SOURCES = tests/bench/editor.c $(bench_sources)
tests_bench_pages_bench_SOURCES = tests/bench/pages.c $(bench_sources)
tests_bench_versus_bench_SOURCES = tests/bench/versus.c $(bench_sources)
tests_bench_physics_bench_LDADD = libbackyard.a $(NCURSES_LIBS) $(CHIPMUNK_LIBS)
CLEANFILES += $(EXTRA_LIBRARIES) $(EXTRA_PROGRAMS)

# Rewrites tests/samples/pins, after a deliberate change to the rules or the art.
renew: tests/modes/pins.test
	$(TEST_PATHS) RENEW=1 tests/modes/pins.test

# The peer that the benchmark compares with. It needs the git history.
version-1.0/backyard:
	$(MKDIR_P) version-1.0
	git -C $(srcdir) archive c39dad3 | tar -x -C version-1.0
	cd version-1.0 && autoreconf -i && ./configure -q CC='$(CC)' && $(MAKE) -s

bench: backyard tests/bench/physics.bench tests/bench/link.bench tests/bench/rooms.bench \
	tests/bench/editor.bench tests/bench/versus.bench tests/bench/steering.bench \
	tests/bench/pages.bench
	-$(MAKE) $(AM_MAKEFLAGS) version-1.0/backyard
	PATH=$$PATH:/usr/sbin:$(abs_builddir)/sshd/bin BACKYARD_1_0=$(abs_builddir)/version-1.0/backyard \
	  $(TEST_PATHS) tests/bench/versus.bench
	tests/bench/physics.bench
	$(TEST_PATHS) tests/bench/link.bench
	$(TEST_PATHS) tests/bench/rooms.bench
	$(TEST_PATHS) tests/bench/editor.bench
	$(TEST_PATHS) tests/bench/pages.bench
	tests/bench/steering.bench

contact-sheet: tests/bench/contact_sheet.bench
	$(MKDIR_P) contact-sheet
	$(TEST_PATHS) CONTACT_SHEET=$(abs_builddir)/contact-sheet tests/bench/contact_sheet.bench

clean-local:
	rm -rf contact-sheet version-1.0

# The autopilot plays the whole quest on a pty, in real time.
playthrough: backyard tests/bench/demo.bench
	$(TEST_PATHS) tests/bench/demo.bench

FUZZ_CC = clang
FUZZ_SECONDS = 60
EXTRA_DIST += tests/fuzz/text.c tests/fuzz/decoder.c tests/fuzz/log.c tests/fuzz/state.c \
	tests/fuzz/document.c
FUZZ_TARGETS = text decoder log state document

fuzz: assets.c
	for target in $(FUZZ_TARGETS); do \
	  $(MKDIR_P) fuzz-corpus/$$target && \
	  $(FUZZ_CC) -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all -I$(srcdir)/src \
	    -include config.h -o $$target.fuzz $(srcdir)/tests/fuzz/$$target.c assets.c $(srcdir)/src/term/decoder.c \
	    $(srcdir)/src/editor/document*.c $(srcdir)/src/editor/history.c \
	    `find $(srcdir)/src -name '*.c' | grep -vE 'src/(main|term/|ui/|editor/|app/)'` -pthread -lm && \
	  ./$$target.fuzz -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -verbosity=0 -print_final_stats=1 \
	    fuzz-corpus/$$target $(srcdir)/data/segments $(srcdir)/tests/samples || exit 1; \
	done

CLEANFILES += $(FUZZ_TARGETS:=.fuzz)

.PHONY: renew bench contact-sheet playthrough fuzz
