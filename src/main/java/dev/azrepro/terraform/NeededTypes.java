package dev.azrepro.terraform;

import dev.azrepro.hcl.Providers;
import dev.azrepro.io.Disk;
import dev.azrepro.io.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The azurerm types whose schemas a workspace's commands must be shown. */
final class NeededTypes {
  /** A name in JSON may be written with escapes. */
  private static final Pattern DECLARED_TYPE =
      Pattern.compile("\\b(resource|data)\\s+\"?(azurerm_\\w+)|\\\\u00[5-7]");

  private final Set<String> named = new HashSet<>();
  private boolean all;

  Set<String> named() {
    return Set.copyOf(named);
  }

  boolean contains(String type) {
    return all || named.contains(type);
  }

  void addAll() {
    all = true;
  }

  /**
   * Any mention counts, since a type too many costs little; the state holds only earlier ones.
   *
   * @param trimmed whether commands are shown only a part of the schema
   */
  void addFrom(Path work, Setup setup, boolean trimmed) {
    List<Path> files = new ArrayList<>();
    InstalledModules.folders(work, work.resolve(".terraform"))
        .forEach(module -> files.addAll(Folders.children(module)));
    for (Path file : files) {
      if (ConfigFiles.isTerraformFile(file.toString()) && Files.isRegularFile(file)) {
        String text = Disk.read(file);
        all |=
            trimmed
                && DECLARED_TYPE
                    .matcher(text)
                    .results()
                    .anyMatch(declared -> isUnknown(declared, setup));
        Providers.azurermTypesIn(text).forEach(named::add);
      }
    }
  }

  /** Terraform needs the whole schema to suggest the type that was meant. */
  private boolean isUnknown(MatchResult declared, Setup setup) {
    String type = declared.group(2);
    return type == null
        || (!named.contains(type)
            && ProviderSchema.of(setup).block(declared.group(1).equals("data"), type).isEmpty());
  }
}
