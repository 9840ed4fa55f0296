# Adds up the summaries of Automake's test-suite.log files. `passed` and `failed` may be given a start by -v.
FNR == 1 { in_summary = 1 }
/^\.\. contents::/ { in_summary = 0 }
in_summary && /^# PASS:/ { passed += $3 }
in_summary && /^# (FAIL|XPASS|ERROR):/ { failed += $3 }
in_summary && /^# (SKIP|XFAIL):/ { skipped += $3 }
END { printf "%d passed, %d failed%s\n", passed, failed, (skipped ? ", " skipped " skipped" : "") }
