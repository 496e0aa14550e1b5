from django import template

from conversations import markdown
from conversations.pages.sidebar import sidebar_page

register = template.Library()
register.filter("markdown", markdown.render)
register.inclusion_tag("chat/conversations.html", name="conversation_list")(sidebar_page)
