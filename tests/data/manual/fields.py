"""The widgets that the page's first example has."""

import libgame as gm

window = gm.Window(size=(320, 200))
window.add_markup('<column><field name="name"/><textarea name="remarks"/></column>')
script = window["remarks"]
