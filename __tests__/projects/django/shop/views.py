from django.http import JsonResponse
from django.urls import path

from shop.models import Line


def shipping_fee(subtotal):
    if subtotal >= 50:
        return 0
    return 5


def checkout(request):
    subtotal = sum(line.price * line.quantity for line in Line.objects.all())
    return JsonResponse({"subtotal": subtotal, "fee": shipping_fee(subtotal)})


urlpatterns = [path("checkout", checkout)]
