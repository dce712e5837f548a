apiVersion: v2
name: boxsplitgen
description: The BoxSplitGen services and their gateway, on Triton.
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.30.0-0"
