from notifications.channels import registry

urlpatterns = [route for name in registry.names() for route in registry.get(name).routes()]
