"""Compile the kernel beside its source, in any environment that has Cython and setuptools."""

import sys

from build_scripts.kernel.compiling import for_this_python
from build_scripts.project import BuildError

try:
    for_this_python()
except BuildError as error:
    sys.exit(str(error))
