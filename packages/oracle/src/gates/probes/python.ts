/** An editable install outside the repository names the checkout. It must lead to the room. */
export const siteCustomize = (checkout: string, room: string): string => `
import importlib.machinery
import importlib.util
import os
import sys

redirected = False


def _redirect(checkout, room):
    def move(path):
        global redirected
        inside = path == checkout or path.startswith(checkout + "/")
        redirected = redirected or inside
        return room + path[len(checkout):] if inside else path

    sys.path[:] = [move(path) for path in sys.path]
    for name, module in list(sys.modules.items()):
        if name.startswith("__editable__") and hasattr(module, "MAPPING"):
            module.MAPPING.update({key: move(path) for key, path in module.MAPPING.items()})


def _run_the_one_this_shadows():
    others = [path for path in sys.path if path != os.path.dirname(__file__)]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec and spec.loader:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


_redirect(${JSON.stringify(checkout)}, ${JSON.stringify(room)})
_run_the_one_this_shadows()
`;
