from django import template

from hits import money

register = template.Library()
register.filter("money", money.text)
