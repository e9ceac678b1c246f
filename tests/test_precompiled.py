import marshal
import subprocess
import sys
from pathlib import Path

from game import precompiled
from tools.web.bytecode import bundle


def test_the_bundle_is_preferred_unless_it_is_another_pythons(tmp_path):
    package = tmp_path / "game"

    def write_sources(origin):
        (package / "deep").mkdir(parents=True, exist_ok=True)
        for name in ("__init__.py", "precompiled.py"):
            (package / name).write_bytes(Path(precompiled.__file__).with_name(name).read_bytes())
        (package / "deep/__init__.py").write_text("")
        (package / "deep/module.py").write_text(f"ORIGIN = {origin!r}")

    def imported():
        code = "from game.deep import module; print(module.ORIGIN, module.__file__)"
        origin, file = subprocess.check_output([sys.executable, "-Bc", code], cwd=tmp_path).split()
        assert Path(file.decode()).samefile(package / "deep/module.py")
        return origin

    write_sources("bundle")
    file, *_ = bundle(Path(sys.executable), package)
    write_sources("source")
    assert imported() == b"bundle"
    pycs = marshal.loads(file.read_bytes())
    file.write_bytes(marshal.dumps({name: b"\0" + pyc[1:] for name, pyc in pycs.items()}))
    assert imported() == b"source"
