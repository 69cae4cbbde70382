import subprocess
import sys


def test_a_kill_in_any_step_loses_nothing(request):
    # In a process of its own, since it forks, which is not safe beside other tests' threads.
    command = [sys.executable, "-m", "tests.benchmarks.kills", "--runs", "4"]
    result = subprocess.run(command, cwd=request.config.rootpath, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
