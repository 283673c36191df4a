from django.urls import path, re_path

from accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.show_account, name="settings"),
    path("register/", views.RegisterView.as_view(), name="register"),
    path("guest/", views.GuestView.as_view(), name="guest"),
    path("login/", views.LoginView.as_view(extra_context={"offers_guest": True}), name="login"),
    path("logout/", views.LogoutView.as_view(), name="logout"),
    path("password/", views.PasswordView.as_view(), name="password"),
    path("session/", views.show_session, name="session"),
    path("statement/", views.show_statement, name="statement"),
    path("top-up/", views.claim_top_up, name="top_up"),
    re_path(r"^avatar/(?P<name>\w[^/]*)\.svg$", views.show_avatar, name="avatar"),
]
