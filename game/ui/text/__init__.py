"""Words on the screen: fonts, styles, lines, tooltips and the line that is being typed."""
