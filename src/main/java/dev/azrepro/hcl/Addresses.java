package dev.azrepro.hcl;

import java.util.regex.Pattern;

/** Terraform's addresses, such as {@code module.net["a"].azurerm_subnet.apps[0]}. */
public final class Addresses {
  private static final Pattern KEY = Pattern.compile("\\[(?:\"(?:[^\"\\\\]|\\\\.)*+\"|[^]]*+)]");

  private Addresses() {}

  public static boolean isData(String address) {
    return ("." + address).contains(".data.");
  }

  /** The address of the block that declares an instance. */
  public static String withoutKeys(String address) {
    return KEY.matcher(address).replaceAll("");
  }
}
