"""The pictograms that the recogniser knows, named by what they look like rather than by what they do."""

NEGATIVE = "negative"  # not an icon: part of a photo, of text or of a widget
OTHER = "other"  # an icon or a logo, but of none of these classes

_PICTOGRAMS = """
arrow_left arrow_right arrow_up arrow_down arrow_up_left chevron_left chevron_right chevron_up chevron_down
caret_down caret_up swap_horizontal swap_vertical refresh undo redo history external_link login logout
download upload fullscreen fullscreen_exit

menu more_vertical more_horizontal close add minus check search zoom_in zoom_out settings sliders filter sort
list list_add checklist grid share share_box send edit compose delete backspace copy clipboard cut save print
attach link pushpin archive crop power block scan qr_code barcode

switch_on switch_off checkbox_on checkbox_off radio_on radio_off info help warning eye eye_off lock unlock key
shield

user user_add people avatar contacts chat mail inbox call at bell bell_off megaphone heart star bookmark
thumbs_up thumbs_down emoji flag

play pause stop skip_next skip_previous fast_forward rewind shuffle repeat volume mute microphone
microphone_off headphones music playlist radio equalizer camera camera_switch video film image cast

home file folder book newspaper calendar clock alarm timer tag chart_bar chart_line chart_pie gauge calculator
code text_format translate palette brush eraser layers

cart bag store credit_card wallet dollar gift ticket box truck briefcase

location my_location navigation compass map globe directions car bus bicycle airplane walk

phone_device computer tv keyboard gamepad wifi bluetooth battery cloud cloud_download cloud_upload

sun moon flash lightbulb fire drop magic_wand trophy crown graduation_cap restaurant building dumbbell wrench
puzzle

facebook twitter google google_plus instagram youtube whatsapp linkedin pinterest windows chrome firefox
"""
CLASSES: tuple[str, ...] = (NEGATIVE, OTHER, *_PICTOGRAMS.split())
