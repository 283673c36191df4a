from django.urls import path

from accounts.personal_data import views
from accounts.views import tokens

urlpatterns = [
    path("data/", views.download_data, name="download_data"),
    path("delete/", views.delete_account, name="delete_account"),
    path("tokens/", tokens.make_token, name="tokens"),
    path("tokens/<int:token_id>/revoke/", tokens.revoke_token, name="revoke_token"),
    path("bots/", tokens.make_bot, name="bots"),
    path("bots/<int:bot_id>/delete/", tokens.delete_bot, name="delete_bot"),
]
